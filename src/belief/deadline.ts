/** A time limit on sampling, for an agent that plays by the clock. Sampling is synchronous, so one serves all in turn. */

let deadline: number | undefined;

/** Runs `work`, in which repairs give up at this time of `performance.now()`. Its samples may then not be repeatable. */
export function sampleBy<T>(time: number, work: () => T): T {
  deadline = time;
  try {
    return work();
  } finally {
    deadline = undefined;
  }
}

export const isTimed = (): boolean => deadline !== undefined;
export const isLate = (): boolean => deadline !== undefined && performance.now() >= deadline;
