/** The page's end of a Web Worker that has `expose`d its `Calls`: comlink's remote calls, and a way to end them. */
import { wrap } from "comlink";

type Method<Calls, Name extends keyof Calls> = Extract<Calls[Name], (...args: never) => unknown>;

export type Arguments<Calls, Name extends keyof Calls> = Parameters<Method<Calls, Name>>;
export type Answer<Calls, Name extends keyof Calls> = Promise<Awaited<ReturnType<Method<Calls, Name>>>>;

export class Thread<Calls> {
  private readonly remote: Record<keyof Calls, unknown>;
  private readonly life = new AbortController();
  private opening: Promise<unknown> = Promise.resolve();

  constructor(private readonly worker: Worker) {
    this.remote = wrap<Calls>(worker) as Record<keyof Calls, unknown>;
    worker.addEventListener("error", ({ message }) =>
      this.stop(new Error(`The engine could not run: ${message ?? "its script did not load"}.`)),
    );
  }

  get isStopped(): boolean {
    return this.life.signal.aborted;
  }

  /** Calls reach the worker in the order in which they are made. */
  call<Name extends keyof Calls>(name: Name, ...args: Arguments<Calls, Name>): Answer<Calls, Name> {
    const { signal } = this.life;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const fail = () => reject(signal.reason);
      signal.addEventListener("abort", fail);
      this.opening
        .then(() => this.post(name, args))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", fail));
    });
  }

  /** Makes the first call as soon as its arguments are there, and holds back the others until then. It has no answer. */
  openWith<Name extends keyof Calls>(name: Name, args: Promise<Arguments<Calls, Name>>): void {
    this.opening = args.then((given) => void this.post(name, given));
  }

  /** Ends the worker, whatever it is doing. Calls that are under way, and all later ones, reject with `reason`. */
  stop(reason: unknown): void {
    this.worker.terminate();
    this.life.abort(reason);
  }

  private post<Name extends keyof Calls>(name: Name, args: Arguments<Calls, Name>): Answer<Calls, Name> {
    return (this.remote[name] as (...args: unknown[]) => Answer<Calls, Name>)(...args);
  }
}
