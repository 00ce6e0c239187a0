/** Waits for one array to leave the queue, or to turn out never to have entered it. */
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../../tooling/problems/index.js";
import type { Batch } from "./batch.js";
import { cancelArray, findArray, type QueuedTasks } from "./client.js";
import { type Standstill, standstillOf } from "./reasons.js";

/** A controller serves the whole site, so it is asked less and less often. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS, SLOWING] = [500, 30_000, 1.15];
/** So many questions in a row may go unanswered while a controller restarts. */
const SILENCES = 20;
/** A controller that answers again may still have a submission in its backlog, so it is asked so often. */
const SEARCHES = 10;

export function* pauses(): Generator<number, never> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * SLOWING, LONGEST_PAUSE_MS)) yield pause;
}

export interface Watcher {
  tell(text: string): void;
  /** Called after each answer, so that all that an ended task wrote is seen. `id` is set while the array is queued. */
  onAnswer(id: string | undefined): void;
}

/** An array that can never start is cancelled, and the cause is given back. One that is held is an error. */
export async function watch(batch: Batch, watcher: Watcher, signal: AbortSignal): Promise<InputError | undefined> {
  const told = new Set<string>();
  let [silences, searches] = [0, batch.id === undefined ? SEARCHES : 0];
  let before: Standstill | undefined;
  for (const pause of pauses()) {
    const array = await findArray(batch).catch((error: Error) => {
      signal.throwIfAborted();
      if (++silences >= SILENCES) throw unreachable(error);
      if (silences === 1) watcher.tell(`${error.message}\nAsking again.`);
    });
    if (array) {
      silences = 0;
      watcher.onAnswer(array.at(0)?.id);
      if (array.length > 0) searches = 0;
      else if (searches-- <= 0) break;
      const now = standstillOf(array);
      // A reason that is seen only once may be a passing one.
      if (now && now.reason === before?.reason) {
        const [{ id }] = array;
        if (now.kind === "held") throw held(array[0], now.reason, batch.cluster);
        if (now.kind === "impossible") {
          await cancelArray({ id, cluster: batch.cluster });
          watcher.onAnswer(undefined);
          const message = `Job ${id} can never start (${now.reason}), so it is cancelled.`;
          return InputError.of("slurm-stuck", message, { suggestion: now.advice });
        }
        if (!told.has(now.reason)) watcher.tell(`Job ${id} is waiting to start (${now.reason}).`);
        told.add(now.reason);
      }
      before = now;
    }
    await sleep(pause, undefined, { signal });
  }
  return undefined;
}

const unreachable = ({ message }: Error) =>
  InputError.of("slurm-failed", message, {
    suggestion: "Once Slurm answers, the same command finds the job if there is one, and goes on.",
  });

function held({ id }: QueuedTasks, reason: string, cluster: string | undefined): InputError {
  const job = cluster === undefined ? id : `--clusters=${cluster} ${id}`;
  const release =
    reason === "JobHeldAdmin" ? "Have an administrator release it" : `Release it with "scontrol release ${job}"`;
  const suggestion = `${release}, or end it with "scancel ${job}". Then repeat this command.`;
  return InputError.of("slurm-stuck", `Job ${id} is held (${reason}), and will not start by itself.`, { suggestion });
}
