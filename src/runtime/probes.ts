/**
 * Instrumentation for a build that is made for tracing. The host hears each ludeme being entered and left, and so can
 * build the tree of an evaluation. It may also overrule a test, to learn what hangs on it. Other builds carry none.
 */
import { type Expr, type Int, ir } from "../ir/index.js";
import type { Span } from "../language/index.js";
import type { SinkMode } from "./moves/mode.js";
import type { Runtime } from "./runtime.js";
import type { Scope } from "./scope.js";
import type { Region } from "./sets/region.js";
import { Watcher } from "./watcher.js";

/**
 * Besides the kinds of ludeme: an `offer` writes one move, a `list` holds moves for a rule to look through, a `filter`
 * tests one whole move, and a `trial` works on a copy of the state.
 */
export type ProbeKind =
  | "rule"
  | "test"
  | "number"
  | "sites"
  | "numbers"
  | "end"
  | "end rule"
  | "result"
  | "offer"
  | "list"
  | "filter"
  | "trial";

export interface Probe {
  readonly kind: ProbeKind;
  readonly span?: Span;
  readonly ludeme?: { readonly name: string; readonly doc: string };
  /** The words for a test that a ludeme makes without its being written. */
  readonly implied?: string;
  /** Of a rule or an offer: what its sink wants. */
  readonly mode?: SinkMode["kind"];
  /** Of a site or a region that a rule takes its moves' ends from: which end. */
  readonly end?: "from" | "to" | "either";
  /** Whether the value is settled while compiling, so that it cannot be overruled. */
  isConstant?: boolean;
}

/** The registers that the host is told of. `move` is the address of the record that a filter tests. */
const BOUND = ["from", "to", "between", "site", "level", "value", "player", "pips", "move"] as const;

/**
 * The host is called with `~(4 * subject + signal)` and a value. `bind` precedes `enter`, which is answered with
 * whether the host listens within. `leave` is answered with 0, or to overrule: 1 for a test, or a site plus 1.
 */
const SIGNALS = ["bind", "enter", "member", "leave"] as const;

export const PROBING = { registers: BOUND, signals: SIGNALS };

export class Probes {
  readonly all: Probe[] = [];

  constructor(private readonly rt: Runtime) {}

  /** Around code that gives no value, and may jump out. */
  around<T>(probe: Probe, g: Scope | undefined, body: () => T): T {
    if (!this.rt.options.watch) return body();
    const wasDeaf = this.enter(probe, g);
    return ir.always(body, () => void this.leave(wasDeaf, 0));
  }

  /** Around code that gives a number, which the host only hears. */
  observe<T extends Expr | undefined>(probe: Probe, g: Scope | undefined, body: () => T): T {
    if (!this.rt.options.watch) return body();
    const wasDeaf = this.enter(probe, g);
    const value = body();
    this.leave(wasDeaf, value ?? 0);
    return value;
  }

  test(probe: Probe, g: Scope, body: () => Expr, move?: Expr): Expr {
    if (!this.rt.options.watch) return body();
    if (move) this.bind("move", move);
    return this.overrulable(probe, g, body, (value, answer) => answer.select(value.not(), value));
  }

  /** A test that the ludeme at hand makes without its being written. */
  implied(g: Scope, implied: string, body: () => Expr, span = this.rt.span): Expr {
    return this.test({ kind: "test", span, implied }, g, body);
  }

  number(probe: Probe, g: Scope, body: () => Expr): Expr {
    if (!probe.end) return this.observe(probe, undefined, body);
    return this.overrulable(probe, g, body, (value, answer) => answer.select(answer.sub(1), value));
  }

  sites(probe: Probe, g: Scope, body: () => Region): Region {
    const wasDeaf = this.enter(probe, probe.end && g);
    const region = body();
    this.members(region);
    const answer = this.leave(wasDeaf, 0);
    return probe.end ? region.union(g.regions.single(answer.within(0, g.regions.capacity).sub(1))) : region;
  }

  numbers<List extends { forEach(body: (item: Expr) => void): void }>(probe: Probe, body: () => List): List {
    const wasDeaf = this.enter(probe, undefined);
    const list = body();
    this.members(list);
    this.leave(wasDeaf, 0);
    return list;
  }

  private overrulable(probe: Probe, g: Scope, body: () => Expr, change: (value: Expr, answer: Expr) => Expr): Expr {
    const wasDeaf = this.enter(probe, g);
    const value = ir.hold(body());
    const answer = this.leave(wasDeaf, value);
    probe.isConstant = value.constant !== undefined;
    return probe.isConstant ? value : ir.pin(change(value, answer));
  }

  private members(list: { forEach(body: (item: Expr) => void): void }): void {
    const { deaf } = this;
    ir.unless(deaf, () => ir.withValue(deaf, 1, () => list.forEach((item) => void this.signal("member", 0, item))));
  }

  private bind(register: (typeof BOUND)[number], value: Expr): void {
    const func = this.rt.func("probe bind", { params: 2 }, (which, held) =>
      ir.unless(this.deaf, () => void this.signal("bind", which, held)),
    );
    ir.call(func, BOUND.indexOf(register), value);
  }

  /** Only registers that are bound here are read, since some ludemes' meaning hangs on which ones their parts read. */
  private enter(probe: Probe, g: Scope | undefined): Expr {
    for (const register of BOUND) if (register !== "move" && g?.binds(register)) this.bind(register, g.get(register));
    const { deaf } = this;
    const func = this.rt.func("probe enter", { params: 1, result: "i32" }, (number) => {
      const wasDeaf = ir.hold(deaf);
      ir.unless(wasDeaf, () => deaf.set(this.signal("enter", number, 0).not()));
      return wasDeaf;
    });
    return ir.pin(ir.call(func, this.all.push(probe) - 1));
  }

  private leave(wasDeaf: Expr, value: Int): Expr {
    const func = this.rt.func("probe leave", { params: 2, result: "i32" }, (was, given) => {
      this.deaf.set(was);
      return ir.choose(
        was,
        () => 0,
        () => this.signal("leave", 0, given),
      );
    });
    return ir.pin(ir.call(func, wasDeaf, value));
  }

  private signal(signal: (typeof SIGNALS)[number], subject: Int, value: Int): Expr {
    const code = ir.int(subject).mul(SIGNALS.length).add(SIGNALS.indexOf(signal)).invert();
    return ir.pin(ir.call(this.rt.use(Watcher).hostFunc, code, value));
  }

  private get deaf() {
    return this.rt.memo(this, () => this.rt.module.global("deaf"));
  }
}
