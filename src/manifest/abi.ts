/** What every module and its host agree on, whatever the game. */
export type { Mark } from "../runtime/actions/handling.js";
export type { GameExports } from "../runtime/cycle/exports.js";
export type { PaintExports } from "../runtime/cycle/painting.js";
export { MOVE_LIMIT, TURN_LIMIT } from "../runtime/cycle/play.js";
export { type RefereeExports, SUBGAME_LIMIT } from "../runtime/cycle/referee.js";
export { TRAIL_WORDS } from "../runtime/cycle/searching.js";
export { FLAGS, HEADER } from "../runtime/moves/record.js";
export { FRACTION_GRAIN } from "../runtime/random.js";
export { OUT_OF_ROOM } from "../runtime/runtime.js";
export { type Attribute, HIDINGS, MARKS, TRAITS, type Trait } from "../runtime/state/traits.js";

/** The most bytes that each of a module's stacks may grow to. */
export const MOST_ROOM = 1 << 28;
/** The globals that bound each stack, in the order of memory. */
export const STACKS = [
  ["top", "topLimit"],
  ["spare", "spareLimit"],
  ["frameTop", "frameLimit"],
] as const;
