/** What every module and its host agree on, whatever the game. */
export type { GameExports, Mark, PaintExports } from "../runtime/index.js";
export {
  type Attribute,
  FLAGS,
  FRACTION_GRAIN,
  HEADER,
  HIDINGS,
  MARKS,
  MOVE_LIMIT,
  OUT_OF_ROOM,
  type RefereeExports,
  SUBGAME_LIMIT,
  TRAIL_WORDS,
  TRAITS,
  type Trait,
  TURN_LIMIT,
} from "../runtime/index.js";

/** The most bytes that each of a module's stacks may grow to. */
export const MOST_ROOM = 1 << 28;
/** The globals that bound each stack, in the order of memory. */
export const STACKS = [
  ["top", "topLimit"],
  ["spare", "spareLimit"],
  ["frameTop", "frameLimit"],
] as const;
