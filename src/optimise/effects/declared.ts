/**
 * Effects of a whole play rule, read from the declarations of its ludemes and of the pieces' rules. Inferring them
 * would lower all those rules once more, which adds a fifth to the compile time of a race. A test holds the
 * declarations to what inference finds.
 */
import {
  declares,
  isVisited,
  maxDistance,
  roll,
  someUse,
  type Use,
  useOf,
  WRITES_STALEMATE,
} from "../../ludemes/index.js";
import type { Scope } from "../../runtime/index.js";

/** Code that the compiler made up may hide anything. */
function reaches(g: Scope, rule: object, test: (use: Use) => boolean): boolean {
  const rules = [rule, ...g.equipment.pieces.flatMap((kind) => kind.moves ?? [])];
  return rules.map(useOf).some((use) => !use || someUse(use, test));
}

/** Reading or spending dice draws nothing, though it marks a game of chance. */
export const mayDraw = (g: Scope, rule: object): boolean =>
  reaches(g, rule, (use) => use.ludeme === roll || (declares(use, "chance") && !use.ludeme.concepts?.includes("Dice")));

/** The answer of `(no Moves Next)` stays in the state, and only a whole copy takes that back. */
export const mayWriteStalemate = (g: Scope, rule: object): boolean =>
  reaches(g, rule, (use) => declares(use, WRITES_STALEMATE));

export const mayReadVisited = (g: Scope, rule: object): boolean => reaches(g, rule, (use) => use.ludeme === isVisited);

/** Whether a rule's moves depend on the consequences in its sink. A fast path must then give it the plain build's. */
export const searchesTheTurn = (g: Scope, rule: object): boolean =>
  !g.rt.options.asLudii && reaches(g, rule, (use) => use.ludeme === maxDistance);
