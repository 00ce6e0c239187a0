/** Random playouts in numbered batches, shared among threads. A playout depends only on the seed and its number. */
import { fileURLToPath } from "node:url";
import type { Game } from "../../engine/game.js";
import { InputError, type Problem } from "../../tooling/problems.js";
import type { Recipe } from "../load.js";

export interface Batch {
  readonly seed: number;
  readonly first: number;
  readonly count: number;
}

export interface Tally {
  playouts: number;
  moves: number;
  wins: readonly number[];
  draws: number;
}

export type Amount = { readonly count: number } | { readonly seconds: number };
export type Runner = (batch: Batch) => Tally | Promise<Tally>;

/** Errors lose their class between threads, so a fault in the rules travels as a value. */
export type Reply = Tally | { readonly problems: readonly Problem[] };

/** Long enough to hide the cost of a message, and short enough for a lively progress bar. */
const BATCH_MS = 100;

/** Plays the playouts numbered from 0 without a gap, so that a timed run can be repeated by its count. */
export async function playBatches(
  runners: readonly Runner[],
  amount: Amount,
  seed: number,
  onProgress: (done: number, tally: Tally) => void,
): Promise<Tally & { readonly seconds: number }> {
  const total: Tally = { playouts: 0, moves: 0, wins: [], draws: 0 };
  const began = performance.now();
  const most = "count" in amount ? amount.count : Number.POSITIVE_INFINITY;
  const allowed = "seconds" in amount ? amount.seconds * 1000 : Number.POSITIVE_INFINITY;
  let next = 0;
  const work = async (runner: Runner) => {
    let size = 1;
    while (next < most && (next === 0 || performance.now() - began < allowed)) {
      const batch = { seed, first: next, count: Math.min(size, Math.ceil((most - next) / runners.length)) };
      next += batch.count;
      const started = performance.now();
      const part = await runner(batch);
      const now = performance.now();
      total.playouts += part.playouts;
      total.moves += part.moves;
      total.draws += part.draws;
      total.wins = part.wins.map((wins, side) => wins + (total.wins[side] ?? 0));
      const room = Math.min(BATCH_MS, allowed - (now - began));
      size = Math.max(1, Math.min(4 * size, Math.floor((batch.count * room) / (now - started + 1e-3))));
      onProgress(Math.max(total.playouts / most, (now - began) / allowed), total);
    }
  };
  await Promise.all(runners.map(work));
  return { ...total, seconds: (performance.now() - began) / 1000 };
}

/** Lends `work` one runner for each thread, each with the game compiled already. */
export async function withRunners<T>(
  game: Game,
  recipe: Recipe,
  threads: number,
  work: (runners: readonly Runner[]) => Promise<T>,
): Promise<T> {
  if (threads === 1) return work([(batch) => game.playouts(batch)]);
  const { default: workerpool } = await import("workerpool");
  const script = fileURLToPath(new URL("./worker.js", import.meta.url));
  const pools = Array.from({ length: threads }, () => workerpool.pool(script, { maxWorkers: 1, workerType: "thread" }));
  try {
    await Promise.all(pools.map((pool) => pool.exec("load", [recipe])));
    return await work(
      pools.map((pool) => async (batch) => {
        const reply: Reply = await pool.exec("play", [batch]);
        if ("problems" in reply) throw new InputError(reply.problems);
        return reply;
      }),
    );
  } finally {
    await Promise.all(pools.map((pool) => pool.terminate(true)));
  }
}
