/** A measurement of the draft, and of its original beside it, each in a worker of its own. */
import { proxy } from "comlink";
import type { Analysis } from "../../src/analysis/index.js";
import { type Draft, type Variant, variantOf } from "./keeping/drafts.js";
import { messageOf, Workers } from "./workers.js";

/** The work to spend, where 1 is that of `astragal analyse`. */
export const EFFORTS = { Quick: 0.1, Careful: 0.6, Thorough: 4 } as const;
export type Effort = keyof typeof EFFORTS;

export interface Measured {
  /** The draft as it was then. */
  readonly variant: Variant;
  readonly original: Variant | undefined;
  /** The original's, if it differs, and then the draft's. */
  readonly analyses: readonly Analysis[];
}

const workers = new Workers(2);

export class Measuring {
  /** From 0 to 1 while it runs. */
  done = $state<number>();
  result = $state.raw<Measured>();
  trouble = $state<string>();
  private running: AbortController | undefined;

  async start({ original, ...draft }: Draft, effort: Effort): Promise<void> {
    const running = new AbortController();
    const { signal } = running;
    [this.running, this.done, this.trouble] = [running, 0, undefined];
    const variant = variantOf(draft);
    const variants = original ? [original, variant] : [variant];
    try {
      const plans = await workers.call("plan", [variants, EFFORTS[effort]], signal);
      const shares = plans.map(() => 0);
      const runs = variants.slice(-plans.length).map((one, at) => {
        const onProgress = (done: number) => {
          shares[at] = done / plans.length;
          if (!signal.aborted) this.done = shares.reduce((sum, share) => sum + share);
        };
        const label = one === variant ? "Your rules" : "Original";
        return workers.call("measure", [one, label, plans[at], proxy(onProgress)], signal);
      });
      this.result = { variant, original, analyses: await Promise.all(runs) };
    } catch (error) {
      if (!signal.aborted) this.trouble = `The rules could not be measured. ${messageOf(error)}`;
    } finally {
      if (this.running === running) this.cancel();
    }
  }

  cancel(): void {
    this.running?.abort();
    [this.running, this.done] = [undefined, undefined];
  }
}
