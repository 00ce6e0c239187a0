/** Shares the games of training among threads. The calling thread learns from them. */
import type { Crew, Outcome } from "../../ai/index.js";
import type { Game } from "../../engine/index.js";
import { schedule, withWorkers } from "../workers/scheduler.js";
import type { WorkerSpec } from "../workers/worker.js";
import type { TrainingCalls } from "./worker.js";

/** With one thread there is no crew. */
export function withCrew<T>(game: Game, threads: number, work: (crew: Crew | undefined) => Promise<T>): Promise<T> {
  if (threads === 1) return work(undefined);
  const packed = game.pack();
  const spec: WorkerSpec<TrainingCalls> = {
    module: "node/training/worker.js",
    type: "thread",
    prepare: (worker) => worker.call("load", [packed]),
  };
  return withWorkers(spec, threads, (workers) =>
    work(async (part, survey, tasks) => {
      const outcomes: Outcome[] = [];
      await schedule(workers, tasks.entries(), async ([i, task], worker) => {
        outcomes[i] = await worker.call("perform", [part, survey, task]);
      });
      return outcomes;
    }),
  );
}
