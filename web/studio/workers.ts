/** The page's end of the workers. One that runs away is ended, and another takes its place. */
import workerpool from "workerpool";
import type { Calls } from "./worker/main.js";
import script from "./worker/main.ts?worker&url";

type Name = keyof Calls;

export interface CallOptions {
  /** Ends the call's worker. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

export class Workers {
  private readonly pool;

  /** Without `seconds`, a call may take as long as it needs. */
  constructor(
    maxWorkers: number,
    private readonly seconds?: number,
  ) {
    this.pool = workerpool.pool(script, { maxWorkers, workerOpts: { type: "module" }, workerTerminateTimeout: 1 });
  }

  async call<N extends Name>(
    name: N,
    args: Parameters<Calls[N]>,
    { signal, onProgress }: CallOptions = {},
  ): Promise<Awaited<ReturnType<Calls[N]>>> {
    signal?.throwIfAborted();
    const task = this.pool.exec(name, args, { on: onProgress });
    const cancel = () => task.cancel();
    signal?.addEventListener("abort", cancel);
    try {
      return await (this.seconds === undefined ? task : task.timeout(1000 * this.seconds));
    } catch (error) {
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
      throw new Error(`The rules gave no answer for ${this.seconds} seconds, so they were stopped.`);
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }
}

export const messageOf = (error: unknown): string =>
  (error as Partial<Error> | undefined)?.message || "The Studio's script could not be loaded.";
