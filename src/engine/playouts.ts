import { checkSeed } from "./chance.js";
import type { Machine } from "./machine.js";
import type { State } from "./state.js";

export interface PlayoutOptions {
  /** How many games to play, or for how long. With both, whichever ends first. */
  readonly count?: number;
  readonly seconds?: number;
  readonly seed?: number;
  /** The number of the first game. A game depends only on the seed and its number, so a count can be split up. */
  readonly first?: number;
}

export interface PlayoutResult {
  readonly playouts: number;
  /** Passes too. */
  readonly moves: number;
  /** How often each side ranked first. */
  readonly wins: readonly number[];
  /** How often none did. */
  readonly draws: number;
}

export interface PlayoutRoot {
  readonly state: State;
  /** Whether each game is set up anew, as chance has a part in that. */
  readonly afresh?: boolean;
  /** The records of the legal moves, if they follow from a throw that has been made. */
  readonly listed?: Uint8Array;
}

/** Short calls keep to the clock, and let the engine swap in its optimised code. */
const BATCH_MILLISECONDS = 5;

/** Plays `count` games from number `first` on, and reports tallies: moves, draws, then the wins of each player. */
type Batch = (seed: number, first: number, count: number, add: (tallies: readonly number[]) => void) => void;

export function runPlayouts(
  machine: Machine,
  players: number,
  root: PlayoutRoot,
  options: PlayoutOptions,
): PlayoutResult {
  return tallyPlayouts(players, options, (seed, first, count, add) =>
    machine.run(root.state, (exports, memory) => {
      if (root.listed) memory.set(root.listed, machine.top);
      exports.playouts(BigInt(seed), BigInt(first), count, Number(root.afresh ?? false), root.listed?.length ?? 0);
      add(Array.from(new BigInt64Array(memory.buffer, machine.top, players + 2), Number));
    }),
  );
}

export function tallyPlayouts(players: number, options: PlayoutOptions, play: Batch): PlayoutResult {
  const { count = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY, first = 0 } = options;
  if (options.count === undefined && options.seconds === undefined)
    throw new RangeError("playouts need a count or seconds");
  if (options.count !== undefined && !(Number.isSafeInteger(count) && count >= 0))
    throw new RangeError(`the count must be a whole number, not ${count}`);
  if (options.seconds !== undefined && !(Number.isFinite(seconds) && seconds >= 0))
    throw new RangeError(`the seconds must be 0 or more, not ${seconds}`);
  const seed = checkSeed(options.seed);
  const totals = new Array<number>(players + 2).fill(0);
  const add = (tallies: readonly number[]) => {
    for (const [i, tally] of tallies.entries()) totals[i] += tally;
  };
  const deadline = performance.now() + 1000 * seconds;
  let playouts = 0;
  for (let batch = 1, now = performance.now(); playouts < count && now < deadline; ) {
    const size = Math.min(batch, count - playouts);
    play(seed, first + playouts, size, add);
    playouts += size;
    const began = now;
    now = performance.now();
    if (now - began < BATCH_MILLISECONDS) batch *= 2;
  }
  const [moves, draws, ...wins] = totals;
  return { playouts, moves, wins, draws };
}
