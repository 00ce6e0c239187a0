/** The page's end of the worker, with a watchdog. The worker holds nothing that the page cannot give it again. */
import type { Calls, Reply, Request, Setup, Trouble } from "../../src/session/protocol.js";

export class Failure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.message);
  }
}

export const troubleOf = (error: unknown): Trouble =>
  error instanceof Failure
    ? error.trouble
    : { kind: "other", message: error instanceof Error ? error.message : String(error) };

/** Seconds without a word from the worker. No search is meant to take as long as the first. */
const SLOW = 6;
const RUNAWAY = 30;

type Answer<N extends keyof Calls> = Promise<Awaited<ReturnType<Calls[N]>>>;

export class Engine {
  /** Gives what a new worker must open to carry on. */
  resume: (() => Setup) | undefined;
  private worker: Worker | undefined;
  private restored: Promise<unknown> | undefined;
  private readonly waiting = new Map<number, { resolve(value: never): void; reject(error: Failure): void }>();
  private calls = 0;
  private silence = 0;
  private patience = RUNAWAY;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly spawn: () => Worker,
    private readonly onslow: (isSlow: boolean) => void,
  ) {}

  async call<N extends keyof Calls>(name: N, ...args: Parameters<Calls[N]>): Answer<N> {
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
    this.worker?.postMessage({ id: 0, name: "stopThinking", args: [] } satisfies Request);
  }

  /** Ends the worker, whatever it is doing. The next call starts another. */
  stop(trouble: Trouble = { kind: "runaway", message: "You stopped the game while it was working." }): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.restored = undefined;
    for (const { reject } of this.waiting.values()) reject(new Failure(trouble));
    this.waiting.clear();
    this.hear();
  }

  private send<N extends keyof Calls>(name: N, args: Parameters<Calls[N]>): Answer<N> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage({ id: ++this.calls, name, args } satisfies Request);
      this.waiting.set(this.calls, { resolve, reject });
      // Ticks are counted and the clock is not read, so a computer that has slept is no runaway.
      this.watchdog ??= setInterval(() => this.tick(), 1000);
    });
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      const caller = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      this.hear();
      if ("trouble" in data) caller?.reject(new Failure(data.trouble));
      else caller?.resolve(data.value as never);
    });
    worker.addEventListener("error", ({ message }) => {
      if (worker === this.worker)
        this.stop({ kind: "other", message: `The engine could not run: ${message ?? "its script did not load"}.` });
    });
    return worker;
  }

  private hear(): void {
    this.silence = 0;
    this.onslow(false);
    if (this.waiting.size > 0) return;
    clearInterval(this.watchdog);
    this.watchdog = undefined;
  }

  private tick(): void {
    if (++this.silence >= SLOW) this.onslow(true);
    if (this.silence < this.patience) return;
    const message = `The game gave no answer for ${this.patience} seconds, so it was stopped.`;
    this.patience *= 2;
    this.stop({ kind: "runaway", message });
  }
}
