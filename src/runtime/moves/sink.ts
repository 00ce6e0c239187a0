/**
 * Where a rule sends the moves that it finds. The same rule is built for different sinks: to list moves, to run them
 * all as an effect, or only to learn whether there is one.
 */

import { type Expr, type Int, ir, type Row } from "../../ir/index.js";
import type { MovesCode } from "../code.js";
import { Direct } from "../cycle/direct.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import type { Region } from "../sets/region.js";
import { Regions } from "../sets/regions.js";
import { type Action, Actions } from "./action.js";
import { Makers, SIMULTANEOUS } from "./makers.js";
import type { SinkMode } from "./mode.js";
import type { Probe } from "./probe.js";
import { FLAGS, flagsOf, HEADER, type Header, type MoveRecord } from "./record.js";
import { Sampler } from "./sampler.js";
import { Streams } from "./streams.js";
import { MoveWriter } from "./writer.js";

/** How a search for a move ends. */
export interface Search {
  found(): void;
  target(): Expr;
}

export const prefixOf = (rt: Runtime) =>
  rt.memo(prefixOf, () => ({ start: rt.module.global("prefix"), end: rt.module.global("prefix end") }));

/** Where a header is still due, or 0. */
export const headerOf = (rt: Runtime) => rt.memo(headerOf, () => rt.module.global("header due"));

export class Sink {
  constructor(
    readonly rt: Runtime,
    readonly mode: SinkMode,
    readonly search?: Search,
    /** Present if only one candidate is to be tried. */
    readonly probe?: Probe,
  ) {}

  /** Tells apart the sinks that need different code. */
  get key(): string {
    const { kind, aimed, shallow } = this.mode;
    return JSON.stringify(kind === "exists" ? { kind, aimed, shallow } : this.mode);
  }

  with(changes: Partial<SinkMode>): Sink {
    return new Sink(this.rt, { ...this.mode, ...changes }, this.search, this.probe);
  }

  /** Gives each move a consequence, which runs before those of the rules further out. */
  followedBy(code: MovesCode | undefined): Sink {
    if (!code || this.mode.kind === "exists") return this;
    const { rt } = this;
    const whole = code.actsAtOnce;
    const word = rt
      .use(Actions)
      .consequence(code, () => code(Scope.routine(rt), new Sink(rt, { kind: "effect", silent: true, whole })));
    return this.with({ thens: [word, ...(this.mode.thens ?? [])] });
  }

  /** Gives each move more actions, which come before those of the rules further out. */
  endingWith(more: (move: MoveWriter) => void): Sink {
    const suffix = (move: MoveWriter) => {
      more(move);
      this.mode.suffix?.(move);
    };
    return this.exact().with({ suffix });
  }

  /** The sink as a rule receives it. */
  entering(): Sink {
    const { sole, pooled } = this.mode;
    const passed = (mark: SinkMode["sole"]) => (mark === "next" ? "this" : undefined);
    return sole || pooled ? this.with({ sole: passed(sole), pooled: passed(pooled) }) : this;
  }

  /** For a rule within this one whose moves are passed on untouched. */
  pooling(): Sink {
    return this.mode.pooled ? this.with({ pooled: "next" }) : this;
  }

  /** For a rule within this one whose moves, if it has any, are all that this one has. */
  handedOn(): Sink {
    return this.mode.sole ? this.with({ sole: "next" }) : this;
  }

  /** For rules that must know at once which moves are legal. */
  exact(): Sink {
    return this.mode.lazy ? this.with({ lazy: false }) : this;
  }

  /**
   * Offers one move. `build` runs only if the move is needed, so it must have no other effect and must not jump out.
   * `tail` adds consequences that come before the sink's own.
   */
  add(header: Header, build: (move: MoveWriter) => void, tail?: (move: MoveWriter) => void): void {
    const { rt, mode, search } = this;
    if (search) ir.when(mode.aimed ? search.target().eq(header.to ?? -1) : true, search.found);
    else if (mode.sampled) rt.use(Sampler).offer(1, () => this.write(header, build, tail));
    else if (!this.probe) this.write(header, build, tail);
    else
      this.probe.offer(() => {
        rt.use(Sampler).dropKept();
        this.write(header, build, tail);
      });
  }

  /** Visits the items of a list, each of which offers at most one move. */
  forEachOf(candidates: Row, body: (item: Expr) => void): void {
    const { probe } = this;
    if (probe) probe.among(probe.target ? 1 : candidates.length, (place) => body(probe.target ?? candidates.at(place)));
    else candidates.forEach((item) => body(item));
  }

  /** Offers a move that was written before, with its consequences. `more` adds actions after its own. */
  forward(record: MoveRecord, more?: (move: MoveWriter) => void): void {
    this.add(
      record.header,
      (move) => {
        move.items(record.actions, record.consequences);
        more?.(move);
      },
      (move) => move.items(record.consequences, record.end),
    );
  }

  /** For a rule that offers exactly one move for each site, whatever the state. Then they can be counted at a stroke. */
  addEach(sites: Region, offer: (site: Expr, out: Sink) => void): void {
    const { rt, mode, search } = this;
    const each = (out: Sink) => sites.forEach((site) => offer(site, out));
    if (search && !mode.aimed) ir.unless(sites.isEmpty(), search.found);
    else if (mode.anyOne) {
      const { length, at } = sites.unordered();
      ir.when(length, () => offer(ir.pin(at(rt.use(Random).below(length))), this.with({ anyOne: undefined })));
    } else if (!mode.sampled || !rt.fast("moves to a whole region are counted, not listed")) each(this);
    else {
      const sampler = rt.use(Sampler);
      const direct = this.with({ sampled: false });
      const { length: count, at } = sites.unordered();
      const one = () => offer(at(rt.use(Random).below(count)), direct);
      ir.when(count, () => sampler.offer(count, () => ir.when(sampler.kept, one, () => each(direct))));
    }
  }

  /** While one move is sampled: counts `each` moves for every origin, and has `offer` build one of them if it is kept. */
  addPairs(origins: Region, each: Expr, offer: (origin: Expr, out: Sink) => void): void {
    const count = ir.pin(origins.count().mul(each));
    const one = this.with({ sampled: false, anyOne: true, lazy: false, sole: undefined, pooled: undefined });
    ir.when(count, () => this.rt.use(Sampler).offer(count, () => offer(this.rt.use(Random).among(origins), one)));
  }

  /** For moves that `quickly` can count or find, though not in their order. It is run unless all are wanted. */
  inAnyOrder(quickly: (() => void) | undefined, inOrder: () => void): void {
    if (!quickly || !(this.mode.sampled || (this.search && !this.mode.aimed))) inOrder();
    else ir.when(this.search ? true : this.rt.use(Sampler).kept, quickly, inOrder);
  }

  /** For a rule whose moves all come from here, at most one for each site. Sites can then be tried in random order. */
  addSome(sites: Region, offer: (site: Expr) => void): void {
    const { rt } = this;
    if (
      this.mode.sole !== "this" ||
      sites.fixed?.length === 1 ||
      !rt.fast("sites are tried in random order until one gives a move")
    )
      return sites.forEach(offer);
    const sampler = rt.use(Sampler);
    const { kept, seen } = sampler;
    sampler.stopsEarly = true;
    const untried = rt.use(Regions).set(sites.limit);
    untried.assign(sites);
    ir.rangeDown(0, untried.region.count(), (last, loop) => {
      const site = untried.region.nth(kept.select(rt.use(Random).below(last.add(1)), 0)).within(0, sites.limit - 1);
      untried.remove(site);
      offer(site);
      ir.when(ir.all(kept, seen), loop.break);
    });
  }

  /** For a rule that offers one move or none, where it is far cheaper to learn which than to make the move. */
  addLate(exists: () => Expr, offer: (out: Sink) => void): void {
    const { rt, mode, search } = this;
    if (search && !mode.aimed) ir.when(exists(), search.found);
    else if (!mode.sampled || mode.eager) offer(this);
    else ir.when(exists(), () => rt.use(Sampler).offer(1, () => offer(this.with({ sampled: false }))));
  }

  /** Whether `body` offers any move. In a search it always has not, or the search would have ended. */
  offersAny(body: (out: Sink) => void): Expr {
    const { rt, mode } = this;
    const measure = (): Int =>
      mode.kind === "exists" ? 0 : ir.hold(mode.sampled ? rt.use(Sampler).seen : rt.use(Streams).top);
    this.probe?.refuse();
    const before = measure();
    body(this.exact());
    return ir.int(measure()).ne(before);
  }

  private write(header: Header, build: (move: MoveWriter) => void, tail?: (move: MoveWriter) => void): void {
    const { rt, mode } = this;
    if (mode.direct) {
      const taken: Action[] = [];
      build(new MoveWriter(rt, mode, taken));
      if (taken.length !== 1 || mode.anyOne) throw new Error("a direct move must be one action on a drawn site");
      return rt.use(Direct).make(header, taken[0], mode.thens ?? []);
    }
    const streams = rt.use(Streams);
    const writer = new MoveWriter(rt, mode);
    const { from = -1, to = -1, levelFrom = 0, levelTo = 0 } = header;
    const flags = flagsOf(header, rt.equipment.use).or((mode.test ?? 0) << FLAGS.test);
    const start = mode.kind === "list" ? streams.take(HEADER.bytes) : undefined;
    const put = (word: keyof typeof HEADER, value: (start: Expr) => Int) =>
      start && ir.store("i32", start, value(start), HEADER[word]);
    const putHeader = (address: Expr) => {
      for (const [word, value] of Object.entries({ from, to, levelFrom, levelTo, flags }))
        ir.store("i32", address, value, HEADER[word as keyof typeof HEADER]);
    };
    if (start) putHeader(start);
    else if (mode.headed)
      ir.when(headerOf(rt), () => {
        putHeader(ir.hold(headerOf(rt)));
        headerOf(rt).set(0);
      });
    const prefix = mode.prefixed && prefixOf(rt);
    if (prefix) ir.when(prefix.start.ne(prefix.end), () => writer.items(prefix.start, prefix.end));
    if (start && rt.has(SIMULTANEOUS)) writer.act(rt.use(Makers).signature());
    build(writer);
    mode.suffix?.(writer);
    put("actionsEnd", (first) => streams.top.sub(first));
    tail?.(writer);
    if (mode.thens?.length) streams.write(mode.thens);
    put("size", (first) => streams.top.sub(first));
  }
}
