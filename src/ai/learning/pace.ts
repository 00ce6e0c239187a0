/** Runs the generators of training on the calling thread. */
import { breathe } from "../search.js";
import type { Actor, Outcome } from "./actor.js";
import type { Program } from "./gate.js";

const SLICE_MILLISECONDS = 100;

/** Gives all the tasks of a program to one actor. */
export function* alone<T>(program: Program<T>, actor: Actor): Generator<void, T> {
  let step = program.next([]);
  while (!step.done) {
    const outcomes: Outcome[] = [];
    for (const task of step.value) outcomes.push(yield* actor.perform(task));
    step = program.next(outcomes);
  }
  return step.value;
}

/** Runs work to its end, and lets other work in after each slice. Past the `deadline` it gives up, and gives nothing. */
export async function finish<T>(
  work: Generator<void, T>,
  signal?: AbortSignal,
  deadline = Number.POSITIVE_INFINITY,
): Promise<T | undefined> {
  for (let breath = performance.now() + SLICE_MILLISECONDS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    const now = performance.now();
    if (now >= deadline) return undefined;
    if (now < breath) continue;
    await breathe(signal);
    breath = performance.now() + SLICE_MILLISECONDS;
  }
}
