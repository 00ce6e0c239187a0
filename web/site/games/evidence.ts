/** A game's evidence, with its links. */

import type { Listing } from "../../../src/catalogue/index.js";
import { type EvidenceRow, evidenceOf } from "../../../src/catalogue/index.js";
import { rulesetPath } from "../paths.js";
import type { Site } from "../route.js";
import { type Cited, cited } from "./bibliography.js";
import { namesRuleset, type Ruleset } from "./rulesets.js";

export interface Exhibit extends EvidenceRow {
  readonly works: readonly Cited[];
  readonly rulesetPath?: string;
}

const yearOf = ({ date }: EvidenceRow) => date?.from ?? date?.to ?? Number.MAX_SAFE_INTEGER;

/** The undated come last. */
export const oldestFirst = (a: EvidenceRow, b: EvidenceRow): number => yearOf(a) - yearOf(b);

export function exhibitsOf(site: Site, game: Listing, rulesets: readonly Ruleset[]): Exhibit[] {
  return evidenceOf([game])
    .sort(oldestFirst)
    .map((row) => {
      const entries = game.entries.filter(({ evidence }) => evidence.some(({ id }) => id === row.id));
      const works = row.sources.map(({ source, pages, citation }) =>
        source ? cited(site, entries, { source, pages }) : { text: citation },
      );
      const ruleset = rulesets.find((one) => namesRuleset(one, row.ruleset));
      return { ...row, works, rulesetPath: ruleset && rulesetPath(game.id, ruleset.slug) };
    });
}
