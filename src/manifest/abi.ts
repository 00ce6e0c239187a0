/** What every module and its host agree on, whatever the game. */
export type { GameExports, Mark, PaintExports } from "../runtime/index.js";
export {
  type Attribute,
  FIRED,
  FLAGS,
  FRACTION_GRAIN,
  HEADER,
  HIDINGS,
  MARKS,
  MOVE_LIMIT,
  OUT_OF_ROOM,
  type RefereeExports,
  SUBGAME_LIMIT,
  type TellingExports,
  TRAIL_WORDS,
  TRAITS,
  type Trait,
  TURN_LIMIT,
} from "../runtime/index.js";

/** The most bytes that each of a module's stacks may grow to. */
export const MOST_ROOM = 1 << 28;
/** The factor by which all the stacks grow when one is full. */
export const ROOM_GROWTH = 4;
/** The globals that bound each stack, in the order of memory. */
export const STACKS = [
  ["top", "topLimit"],
  ["spare", "spareLimit"],
  ["frameTop", "frameLimit"],
] as const;

/** The first address from here at which a part of memory after the state may begin. */
export const aligned = (address: number): number => Math.ceil(address / 64) * 64;

/** Each of those globals, and how many rooms past the start of the first stack it points when the stacks are empty. */
export const STACK_BOUNDS = STACKS.flatMap(([start, limit], i) => [[start, i] as const, [limit, i + 1] as const]);
