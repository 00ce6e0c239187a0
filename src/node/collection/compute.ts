/** A record for each game that takes compiling and play: worked out on all cores, within a time limit, and cached. */

import { pathToFileURL } from "node:url";
import { bug, type Problem } from "../../tooling/problems/index.js";
import { usableCores } from "../cores.js";
import { stem } from "../files.js";
import { schedule, withWorkers } from "../workers/scheduler.js";
import { builtModule, TooSlowError, type Worker, type WorkerSpec } from "../workers/worker.js";
import { Cache, stampOf } from "./cache.js";
import { type Collection, UNCACHED } from "./open.js";
import type { Shelved } from "./shelf.js";
import type { ComputeCalls } from "./worker.js";

/** Work for threads. Its `module` exports `compute(game: Game)`, which gives a value that JSON can hold. */
export interface Computation {
  /** Names the cache's files. */
  readonly name: string;
  /** Raise it whenever `compute` changes, so that old records are dropped. */
  readonly version: number;
  /** A path within the built package, such as `node/concepts/task.js`. */
  readonly module: string;
  /** The time limit for one game. */
  readonly seconds: number;
}

export type Outcome<T> = { readonly value: T; readonly notice?: Problem } | { readonly problems: readonly Problem[] };

export interface Computed<T> {
  /** By the games' files. A game that failed has none, and is named in `problems`, which also warn of slips. */
  readonly values: ReadonlyMap<string, T>;
  readonly problems: readonly Problem[];
}

/** So that an interrupted run loses little. */
const SAVE_MS = 5000;

const THREAD: WorkerSpec<ComputeCalls> = { module: "node/collection/worker.js", type: "thread" };

async function outcomeOf(
  worker: Worker<ComputeCalls>,
  { name, module, seconds }: Computation,
  file: string,
  games?: readonly string[],
): Promise<Outcome<unknown>> {
  // A call of its own, so that loading the code is not charged to the game.
  await worker.call("load", [pathToFileURL(builtModule(module)).href]);
  try {
    return await worker.call("compute", [file, games], seconds);
  } catch (error) {
    // Another thread's failure has ended the work, and this game is not to be remembered as faulty.
    if (worker.isClosed) throw error;
    if (!(error instanceof TooSlowError)) return { problems: [bug(error, file)] };
    const message = `Its ${name} were not worked out within ${seconds} s.`;
    const suggestion = "On a less busy machine, --refresh tries again.";
    return { problems: [{ severity: "error", code: "too-slow", file, message, suggestion }] };
  }
}

type Wanted = readonly Omit<Shelved, "id">[];

/** `wanted` may hold files from outside the collection. A failure is remembered too, until `refresh`. */
export async function computeAll<T>(
  collection: Pick<Collection, "shelf" | "options">,
  computation: Computation,
  wanted?: Wanted,
): Promise<Computed<T>> {
  return (await computeEach<[T]>(collection, [computation], wanted))[0];
}

/** Like `computeAll` for each of several computations, but a game is compiled only once for them all. */
export async function computeEach<Values extends readonly unknown[]>(
  { shelf, options }: Pick<Collection, "shelf" | "options">,
  computations: { readonly [I in keyof Values]: Computation },
  wanted: Wanted = shelf,
): Promise<{ [I in keyof Values]: Computed<Values[I]> }> {
  const caches = new Map<string, Cache<Outcome<unknown>>>();
  const jobsByGame = wanted.map(({ file, root }) =>
    computations.map((computation) => {
      const { name, version } = computation;
      const cache = caches.get(`${name} ${root}`) ?? new Cache<Outcome<unknown>>(name, version, root, options.refresh);
      caches.set(`${name} ${root}`, cache);
      const stamp = stampOf(file);
      return { ...computation, file, cache, stamp, outcome: cache.get(file, stamp) };
    }),
  );
  const due = jobsByGame.map((jobs) => jobs.filter(({ outcome }) => !outcome)).filter(({ length }) => length > 0);
  const save = () => [...caches.values()].map((cache) => cache.save()).every(Boolean);
  let [done, savedAt] = [0, performance.now()];

  await withWorkers(THREAD, Math.min(usableCores(), due.length), (workers) =>
    schedule(workers, due, async (jobs, worker) => {
      for (const job of jobs) {
        job.outcome = await outcomeOf(worker, job, job.file, options.games);
        job.cache.set(job.file, job.stamp, job.outcome);
      }
      const note = () => `${jobs.map(({ name }) => name).join(" and ")} of ${stem(jobs[0].file)}`;
      options.onProgress?.(++done / due.length, note);
      if (performance.now() - savedAt < SAVE_MS) return;
      save();
      savedAt = performance.now();
    }),
  );

  const isSaved = save();
  return computations.map((_, i): Computed<unknown> => {
    const values = new Map<string, unknown>();
    const problems: Problem[] = isSaved ? [] : [UNCACHED];
    for (const { file, outcome } of jobsByGame.map((jobs) => jobs[i]))
      if (outcome && "value" in outcome) {
        values.set(file, outcome.value);
        if (outcome.notice) problems.push(outcome.notice);
      } else problems.push(...(outcome?.problems ?? []));
    return { values, problems };
  }) as { [I in keyof Values]: Computed<Values[I]> };
}
