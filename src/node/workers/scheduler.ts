/** The one scheduler of workers, for runs, playouts and collections. */
import type { Calls, WorkerSpec } from "./worker.js";
import { Worker } from "./worker.js";

/**
 * Self-scheduling: each worker takes the next task as soon as it is free, since the costs of tasks differ and are not
 * known ahead. Tasks are drawn only then, so a generator may shape one by how the earlier went. After an error no more
 * are drawn.
 */
export async function schedule<W, Task>(
  workers: readonly W[],
  tasks: Iterable<Task>,
  work: (task: Task, worker: W) => Promise<void>,
): Promise<void> {
  // A generator is closed for all by the loop that throws.
  const queue = (function* () {
    yield* tasks;
  })();
  await Promise.all(
    workers.map(async (worker) => {
      for (const task of queue) await work(task, worker);
    }),
  );
}

/** Lends `work` its workers, and ends them afterwards, or at the `signal`. */
export async function withWorkers<C extends Calls, T>(
  spec: WorkerSpec<C>,
  count: number,
  work: (workers: readonly Worker<C>[]) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const workers = Array.from({ length: count }, () => new Worker(spec));
  const closeAll = () => Promise.all(workers.map((worker) => worker.close()));
  signal?.addEventListener("abort", closeAll);
  try {
    return await work(workers);
  } finally {
    signal?.removeEventListener("abort", closeAll);
    await closeAll();
  }
}
