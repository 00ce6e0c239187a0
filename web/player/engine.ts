/** The page's end of the worker, with a watchdog. The worker holds nothing that the page cannot give it again. */
import type { Calls, Setup, Trouble } from "../../src/session/index.js";
import type { Answer, Arguments, Thread } from "../thread.js";

/** The worker throws a `Trouble`, and the page an `Error`. */
export const troubleOf = (error: unknown): Trouble =>
  error instanceof Error ? { kind: "other", message: error.message } : (error as Trouble);

/** Seconds without a word from the worker. No search is meant to take as long as the first. */
const SLOW = 6;
const RUNAWAY = 30;

export class Engine {
  /** Gives what a new worker must open to carry on. */
  resume: (() => Setup) | undefined;
  private thread: Thread<Calls> | undefined;
  private restored: Promise<unknown> | undefined;
  private waiting = 0;
  private silence = 0;
  private patience = RUNAWAY;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly spawn: () => Thread<Calls>,
    private readonly onslow: (isSlow: boolean) => void,
  ) {}

  async call<N extends keyof Calls>(name: N, ...args: Arguments<Calls, N>): Answer<Calls, N> {
    if (this.thread?.isStopped) [this.thread, this.restored] = [undefined, undefined];
    if (name === "open" || name === "identify" || name === "outdated") {
      const answer = await this.send(name, args);
      if (name === "open") this.restored = Promise.resolve();
      return answer;
    }
    this.restored ??= this.resume && this.send("open", [this.resume()]);
    await this.restored;
    return await this.send(name, args);
  }

  /** Calls off any search. Unlike `call`, it starts no worker. */
  stopThinking(): void {
    this.thread?.call("stopThinking").catch(() => {});
  }

  /** Ends the worker, whatever it is doing. The next call starts another. */
  stop(trouble: Trouble = { kind: "runaway", message: "You stopped the game while it was working." }): void {
    this.thread?.stop(trouble);
  }

  private async send<N extends keyof Calls>(name: N, args: Arguments<Calls, N>): Answer<Calls, N> {
    this.thread ??= this.spawn();
    this.waiting++;
    // Ticks are counted and the clock is not read, so a computer that has slept is no runaway.
    this.watchdog ??= setInterval(() => this.tick(), 1000);
    try {
      return await this.thread.call(name, ...args);
    } finally {
      this.silence = 0;
      this.onslow(false);
      if (--this.waiting === 0) {
        clearInterval(this.watchdog);
        this.watchdog = undefined;
      }
    }
  }

  private tick(): void {
    if (++this.silence >= SLOW) this.onslow(true);
    if (this.silence < this.patience) return;
    const message = `The game gave no answer for ${this.patience} seconds, so it was stopped.`;
    this.patience *= 2;
    this.stop({ kind: "runaway", message });
  }
}
