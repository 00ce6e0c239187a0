/** In a build made for tracing, tells the host of each thing that the rules do. Other builds carry none of it. */
import { type Func, type Int, ir } from "../ir/index.js";
import type { Span } from "../language/index.js";
import type { Runtime } from "./runtime.js";

/** `acting` and `acted` come with the address of the action, and `phase` with the player. */
export type Happening = "acting" | "acted" | "consequence" | "phase" | "end rule" | "all passed" | "limit";

export class Watcher {
  /** By the number that the host is given. */
  readonly points: { readonly happening: Happening; readonly span: Span | undefined }[] = [];

  constructor(private readonly rt: Runtime) {}

  report(happening: Happening, span: Span | undefined, detail: Int = 0): void {
    if (!this.rt.options.watch) return;
    const { func, muted } = this.host;
    ir.unless(muted, () => ir.call(func, this.points.push({ happening, span }) - 1, detail));
  }

  /** For what is only tried out. */
  quietly<T>(body: () => T): T {
    return this.rt.options.watch ? ir.withValue(this.host.muted, 1, body) : body();
  }

  /** The host's function. It hears points by their numbers, and probes by negative ones, which it answers. */
  get hostFunc(): Func {
    return this.host.func;
  }

  private get host() {
    const { module } = this.rt;
    return this.rt.memo(this, () => ({
      func: module.imported("watch", { params: 2, result: "i32" }),
      muted: module.global("muted"),
    }));
  }
}
