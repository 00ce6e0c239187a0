/** The sink that puts to use the facts that rules tell of their moves. */
import { type Bool, type Expr, type Int, ir, type Row } from "../../ir/index.js";
import type { Region, Runtime, SinkMode } from "../../runtime/index.js";
import {
  FLAGS,
  flagsOf,
  type Header,
  headerWords,
  Random,
  Regions,
  Sink,
  storeHeader,
  type Writing,
} from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import type { CandidatePicker } from "./candidate-picker.js";
import { ReservoirSampler } from "./reservoir.js";
import type { Mark, Strategy } from "./strategy.js";
import { SamplerWithoutReplacement } from "./without-replacement.js";

export const COUNTED_REGION = new FastPath("moves to a whole region are counted, not listed");
export const SHUFFLED_SITES = new FastPath("sites are tried in random order until one gives a move");

export const strategyOf = (out: Sink): Strategy => (out instanceof StrategySink ? out.strategy : {});

/** Present if only one candidate is to be tried. */
export const pickerOf = (out: Sink): CandidatePicker | undefined =>
  out instanceof StrategySink ? out.picker : undefined;

/** A search for a move ends at the first, so it takes no strategy. */
export const withStrategy = (out: Sink, changes: Strategy): Sink =>
  out.search ? out : new StrategySink(out.rt, out.mode, { ...strategyOf(out), ...changes }, pickerOf(out));

export const isWholeConsequence = (out: Sink): boolean => strategyOf(out).whole === "this";

/** Where a header is still due, or 0. */
export const headerOf = (rt: Runtime) => rt.memo(headerOf, () => rt.module.global("header due"));

const entered = (mark: Mark | undefined) => (mark === "next" ? "this" : undefined);

export class StrategySink extends Sink {
  constructor(
    rt: Runtime,
    mode: SinkMode,
    readonly strategy: Strategy,
    readonly picker?: CandidatePicker,
  ) {
    super(rt, mode);
  }

  /** A mark of the ludeme at hand is left out, since the rules within it never see it. */
  override get key(): string | undefined {
    if (this.picker || this.strategy.suffix) return undefined;
    const inForce = Object.entries(this.strategy).filter(([, value]) => value && value !== "this");
    const words = inForce.map(([name, value]) => (typeof value === "number" ? `${name} ${value}` : name));
    return [super.key, ...words.sort()].join(" ");
  }

  override with(changes: Partial<SinkMode>): Sink {
    return new StrategySink(this.rt, { ...this.mode, ...changes }, this.strategy, this.picker);
  }

  override entering(): Sink {
    const { sole, untouched, whole } = this.strategy;
    if (!sole && !untouched && !whole) return this;
    return withStrategy(this, { sole: entered(sole), untouched: entered(untouched), whole: entered(whole) });
  }

  override passedThrough(): Sink {
    return this.strategy.untouched ? withStrategy(this, { untouched: "next" }) : this;
  }

  override soleSource(): Sink {
    return this.strategy.sole ? withStrategy(this, { sole: "next" }) : this;
  }

  override exact(): Sink {
    return this.strategy.mayPostpone ? withStrategy(this, { mayPostpone: false }) : this;
  }

  override add(header: Header, build: Writing, tail?: Writing): void {
    const write = () => this.write(header, build, tail);
    if (this.strategy.sampled) this.reservoir.offer(1, write);
    else if (!this.picker) write();
    else
      this.picker.offer(() => {
        this.reservoir.dropKept();
        write();
      });
  }

  override forEachOf(candidates: Row, body: (item: Expr) => void): void {
    const { picker } = this;
    if (!picker) return super.forEachOf(candidates, body);
    picker.among(picker.target ? 1 : candidates.length, (place) => body(picker.target ?? candidates.at(place)));
  }

  /** The moves are counted at a stroke, and only one that is kept is built. */
  override addEach(sites: Region, offer: (site: Expr, out: Sink) => void): void {
    const { rt, strategy } = this;
    if (!strategy.anyOne && !strategy.sampled) return super.addEach(sites, offer);
    const { length: count, at } = sites.unordered();
    const draw = () => at(rt.use(Random).below(count));
    const out = withStrategy(this, { sampled: false, anyOne: false });
    if (strategy.anyOne) return ir.when(count, () => offer(ir.pin(draw()), out));
    COUNTED_REGION.take(rt);
    const keep = () =>
      ir.when(
        this.reservoir.kept,
        () => offer(draw(), out),
        () => out.addEach(sites, offer),
      );
    ir.when(count, () => this.reservoir.offer(count, keep));
  }

  /** Sampling without replacement: where these are all the moves, the first in a random order is uniform among them. */
  override addSome(sites: Region, offer: (site: Expr) => void): void {
    const { rt, reservoir } = this;
    if (this.strategy.sole !== "this" || sites.fixed?.length === 1) return super.addSome(sites, offer);
    SHUFFLED_SITES.take(rt);
    const { kept, seen } = reservoir;
    reservoir.stopsEarly = true;
    const untried = rt.use(Regions).set(sites.limit);
    untried.assign(sites);
    ir.rangeDown(0, untried.region.count(), (last, loop) => {
      const site = untried.region.nth(kept.select(rt.use(Random).below(last.add(1)), 0)).within(0, sites.limit - 1);
      untried.remove(site);
      offer(site);
      ir.when(ir.all(kept, seen), loop.break);
    });
  }

  override addLate(exists: () => Expr, offer: (out: Sink) => void): void {
    if (!this.strategy.sampled || this.strategy.eager) offer(this);
    else ir.when(exists(), () => this.reservoir.offer(1, () => offer(withStrategy(this, { sampled: false }))));
  }

  override either(test: Bool, yes: () => void, no: () => void): void {
    if (this.picker) this.picker.either((branch) => ir.when(test, branch(yes), branch(no)));
    else super.either(test, yes, no);
  }

  override offersAny(body: (out: Sink) => void): Expr {
    this.picker?.refuse();
    return super.offersAny(body);
  }

  /** If the moves of `body` would be all that there are, they may be sampled without replacement. */
  override tryFirst(body: (out: Sink) => void): Expr {
    if (!this.strategy.withoutReplacement || this.strategy.sole !== "this") return super.tryFirst(body);
    return super.tryFirst((out) =>
      this.rt.use(SamplerWithoutReplacement).drawAmong(() => body(withStrategy(out, { untouched: "next" }))),
    );
  }

  protected override progress(): Int {
    return this.strategy.sampled ? ir.hold(this.reservoir.seen) : super.progress();
  }

  protected override write(header: Header, build: Writing, tail?: Writing): void {
    const { rt } = this;
    const { direct, postponed, headed, suffix } = this.strategy;
    if (direct) return direct(this, header, build);
    if (headed)
      ir.when(headerOf(rt), () => {
        storeHeader(ir.hold(headerOf(rt)), headerWords(header, rt.equipment.use));
        headerOf(rt).set(0);
      });
    const flags = flagsOf(header, rt.equipment.use).or((postponed ?? 0) << FLAGS.spare);
    const whole: Writing = (move) => {
      build(move);
      suffix?.(move);
    };
    super.write({ ...header, flags }, whole, tail);
  }

  private get reservoir(): ReservoirSampler {
    return this.rt.use(ReservoirSampler);
  }
}
