/** Random playouts in numbered batches, shared among threads. A playout depends only on the seed and its number. */

import type { Game } from "../../engine/index.js";
import { InputError, type Problem } from "../../tooling/problems/index.js";
import { schedule, withWorkers } from "../workers/scheduler.js";
import type { WorkerSpec } from "../workers/worker.js";
import type { PlayoutCalls } from "./worker.js";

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
  let size = 1;
  function* batches(): Generator<Batch> {
    for (let first = 0; first < most && (first === 0 || performance.now() - began < allowed); ) {
      const batch = { seed, first, count: Math.min(size, Math.ceil((most - first) / runners.length)) };
      first += batch.count;
      yield batch;
    }
  }
  await schedule(runners, batches(), async (batch, runner) => {
    const started = performance.now();
    const part = await runner(batch);
    const now = performance.now();
    total.playouts += part.playouts;
    total.moves += part.moves;
    total.draws += part.draws;
    total.wins = part.wins.map((wins, side) => wins + (total.wins[side] ?? 0));
    const room = Math.min(BATCH_MS, allowed - (now - began));
    size = Math.max(1, Math.min(4 * batch.count, Math.floor((batch.count * room) / (now - started + 1e-3))));
    onProgress(Math.max(total.playouts / most, (now - began) / allowed), total);
  });
  return { ...total, seconds: (performance.now() - began) / 1000 };
}

/** Lends `work` one runner for each thread, each with the game loaded. A fault in play is laid to `file`. */
export async function withRunners<T>(
  game: Game,
  file: string,
  threads: number,
  work: (runners: readonly Runner[]) => Promise<T>,
): Promise<T> {
  if (threads === 1) return work([(batch) => game.playouts(batch)]);
  const packed = game.pack();
  const spec: WorkerSpec<PlayoutCalls> = {
    module: "node/playout/worker.js",
    type: "thread",
    prepare: (worker) => worker.call("load", [packed, file]),
  };
  return withWorkers(spec, threads, async (workers) => {
    await Promise.all(workers.map((worker) => worker.start()));
    return work(
      workers.map((worker) => async (batch) => {
        const reply = await worker.call("play", [batch]);
        if ("problems" in reply) throw new InputError(reply.problems);
        return reply;
      }),
    );
  });
}
