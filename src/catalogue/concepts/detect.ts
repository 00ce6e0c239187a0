/** Which concepts a game shows. Only its rules are consulted: never its name or its metadata. */

import type { Game } from "../../engine/index.js";
import type { Syntax } from "../../language/index.js";
import { unlessFaulty } from "../../language/index.js";
import { measureEquipment } from "./equipment.js";
import { type Pattern, RuleIndex } from "./patterns.js";
import { measurePlay } from "./play.js";
import type { Concept, Measures, Taxonomy } from "./taxonomy.js";

export interface Observations {
  /** The concepts that its ludemes declare. */
  readonly declared: readonly string[];
  /** Its rules, and those of any subgames. */
  readonly rules: readonly Syntax[];
  readonly measures: Measures;
}

/** What a catalogue entry says of Caillois's categories. */
export interface Caillois {
  readonly mimicry: boolean;
  readonly ilinx: boolean;
  readonly manner: "paidia" | "ludus";
}

export function observe(game: Game): Observations {
  const start = unlessFaulty(() => game.start({ seed: 1 }).pieces());
  return {
    declared: game.concepts,
    rules: [game, ...game.subgames].map(({ source }) => source.rules),
    measures: { ...measureEquipment(game, start), ...measurePlay(game) },
  };
}

/** The ids, in the order of the taxonomy. */
export function detect(taxonomy: Taxonomy, { declared, rules, measures }: Observations): string[] {
  const indexes = rules.map((syntax) => new RuleIndex(syntax));
  const shows = (pattern: Pattern) => indexes.some((index) => index.shows(pattern));
  const isSuggested = (concept: Concept) =>
    declared.includes(concept.id) ||
    concept.rules.some(shows) ||
    (concept.measured.length > 0 && concept.measured.every((test) => test(measures))) ||
    concept.from.some(holds);
  const holds = (id: string): boolean => {
    const concept = taxonomy.get(id);
    if (!concept || !isSuggested(concept)) return false;
    return concept.with.every(holds) && !concept.without.some(holds) && !concept.unless.some(shows);
  };
  return [...taxonomy.keys()].filter(holds);
}

export const conceptsOf = (taxonomy: Taxonomy, game: Game): string[] => detect(taxonomy, observe(game));

/** Adds the concepts that no rule can show. Where the entry is silent, a game with written rules is ludus. */
export function withEntry(taxonomy: Taxonomy, concepts: readonly string[], caillois: Caillois | undefined): string[] {
  const stated = [caillois?.mimicry && "mimicry", caillois?.ilinx && "ilinx", caillois?.manner ?? "ludus"];
  return [...taxonomy.values()]
    .filter(({ id, entry }) => (entry ? stated.includes(entry) : concepts.includes(id)))
    .map(({ id }) => id);
}
