/** A game's rulesets: those of its file, joined with what the catalogues say of them. */

import type { Entry, Listing, RulesetRecord } from "../../../src/catalogue/index.js";
import { claim, fold, slug, splitHeading } from "../../../src/catalogue/index.js";
import type { Info } from "../../../src/language/index.js";
import { outline, read, unlessFaulty } from "../../../src/language/index.js";
import type { Site } from "../route.js";

export interface Ruleset {
  readonly name: string;
  readonly slug: string;
  readonly type?: string;
  /** In the file. A file that names no ruleset plays its only one without. */
  readonly heading?: string;
  /** The `Category/Item` choices that it stands for. */
  readonly options: readonly string[];
  readonly playable: boolean;
  /** Whether the game's page plays it. */
  readonly isDefault: boolean;
  readonly records: { readonly record: RulesetRecord; readonly entry: Entry }[];
}

export const RULESET_MEANINGS: Readonly<Record<string, string>> = {
  Observed: "Written down by someone who saw the game played.",
  Described: "Set out in a source.",
  Suggested: "Put forward as a way to play, and not attested in full.",
  Reconstructed: "Completed from partial evidence.",
  Scholarly: "Proposed by a scholar from the evidence.",
  Incomplete: "Known only in part.",
};

/** What a file's metadata says under a ruleset, or under the defaults. */
export const infoOf = (text?: string, ruleset?: string): Info | undefined =>
  text === undefined ? undefined : unlessFaulty(() => read(text, { ruleset, asLudii: true }).metadata.info);

export function rulesetsOf(site: Site, game: Listing): Ruleset[] {
  const text = site.rules(game);
  const file = text?.includes("(rulesets") ? unlessFaulty(() => outline(text, { asLudii: true })) : undefined;
  const slugs = new Set<string>();
  const blank = (name: string) => ({ name, slug: claim(slug(name) || "ruleset", slugs), options: [], records: [] });
  const rulesets = (file?.rulesets ?? []).map(({ heading, options, playable }): Ruleset => {
    const { name, type } = splitHeading(heading);
    return { ...blank(name || heading), type, heading, options, playable, isDefault: heading === file?.ruleset };
  });
  const isInFile = ({ id }: RulesetRecord) => id !== undefined && game.summary?.rulesetIds.includes(id) === true;

  function matching(record: RulesetRecord, entry: Entry): Ruleset | undefined {
    const free = rulesets.filter(({ records }) => records.every((other) => other.entry !== entry));
    const named = free.filter(({ name }) => fold(name) === fold(record.name));
    return (
      free.find(({ records }) => record.id && records.some((other) => other.record.id === record.id)) ??
      named.find(({ type }) => type === record.type) ??
      named.at(0) ??
      // Reading the metadata expands the rules, so this comes last.
      free.find(({ heading, playable }) => isInFile(record) && playable && infoOf(text, heading)?.id === record.id)
    );
  }

  for (const [i, entry] of game.entries.entries())
    for (const record of entry.rulesets) {
      let ruleset = matching(record, entry);
      if (!ruleset) {
        const fits = (i === 0 && site.hasOwnEntry(game) && record.playable) || isInFile(record);
        const playable = fits && !rulesets.some((other) => other.playable);
        ruleset = { ...blank(record.name), type: record.type, playable, isDefault: playable };
        rulesets.push(ruleset);
      }
      ruleset.records.push({ record, entry });
    }
  return rulesets;
}

export const namesRuleset = ({ name, records }: Ruleset, wanted?: string): boolean =>
  wanted !== undefined && [name, ...records.map(({ record }) => record.name)].some((own) => fold(own) === fold(wanted));
