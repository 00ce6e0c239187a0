/**
 * Where a rule sends the moves that it finds. The same rule is built for different sinks: to list moves, to run them
 * all as an effect, or only to learn whether there is one. A rule may also tell its sink facts about its moves. They
 * mean little to this class, and let the optimiser's subclass skip work.
 */

import { type Bool, type Expr, type Int, ir, type Row } from "../../ir/index.js";
import { Actions } from "../actions/action.js";
import type { MovesCode } from "../code.js";
import { overridable } from "../overridable.js";
import { Probes } from "../probes.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import type { Region } from "../sets/region.js";
import { Makers, SIMULTANEOUS } from "./makers.js";
import type { SinkMode } from "./mode.js";
import { HEADER, type Header, headerWords, type MoveRecord, storeHeader } from "./record.js";
import { Streams } from "./streams.js";
import { MoveWriter } from "./writer.js";

/** How a search for a move ends. */
export interface Search {
  found(): void;
  target(): Expr;
}

/** Writes some of the items of a move. */
export type Writing = (move: MoveWriter) => void;

export const prefixOf = (rt: Runtime) =>
  rt.memo(prefixOf, () => ({ start: rt.module.global("prefix"), end: rt.module.global("prefix end") }));

/** Writes the items of a consequence. */
export const writeConsequence = overridable((g: Scope, code: MovesCode, out: Sink) => code(g, out));

export class Sink {
  constructor(
    readonly rt: Runtime,
    readonly mode: SinkMode,
    readonly search?: Search,
  ) {}

  /** Tells apart the sinks that need different code. One that is tied to the function at hand has none. */
  get key(): string | undefined {
    const { kind, aimed, shallow } = this.mode;
    return JSON.stringify(kind === "exists" ? { kind, aimed, shallow } : this.mode);
  }

  with(changes: Partial<SinkMode>): Sink {
    return new Sink(this.rt, { ...this.mode, ...changes }, this.search);
  }

  /** A sink for rules whose items all become part of the move that is being written. */
  forEffects(silent: boolean): Sink {
    return new Sink(this.rt, { kind: "effect", silent });
  }

  /** Gives each move a consequence, which runs before those of the rules further out. */
  followedBy(code: MovesCode | undefined): Sink {
    if (!code || this.mode.kind === "exists") return this;
    const { rt } = this;
    const word = rt
      .use(Actions)
      .consequence(code, () => writeConsequence(Scope.routine(rt), code, this.forEffects(true)));
    return this.with({ thens: [word, ...(this.mode.thens ?? [])] });
  }

  /** The sink as a ludeme receives it. A fact that was told of one rule does not hold of the rules within it. */
  entering(): Sink {
    return this;
  }

  /** For a rule within this one whose moves pass through untouched: they are not counted, and see the same state. */
  passedThrough(): Sink {
    return this;
  }

  /** For a rule within this one whose moves, if it has any, are all that this one has. */
  soleSource(): Sink {
    return this;
  }

  /** For a rule of which both of these hold. */
  delegated(): Sink {
    return this.soleSource().passedThrough();
  }

  /** For rules that must know at once which moves are legal. */
  exact(): Sink {
    return this;
  }

  /**
   * Offers one move. `build` runs only if the move is needed, so it must have no other effect and must not jump out.
   * `tail` adds consequences that come before the sink's own.
   */
  add(header: Header, build: Writing, tail?: Writing): void {
    const { mode, search } = this;
    if (search) ir.when(mode.aimed ? search.target().eq(header.to ?? -1) : true, () => this.found(search, header));
    else if (!this.rt.options.watch) this.write(header, build, tail);
    else
      this.rt.use(Probes).observe({ kind: "offer", mode: mode.kind }, undefined, () => {
        const start = ir.hold(this.rt.use(Streams).top);
        this.write(header, build, tail);
        return start;
      });
  }

  /** Offers a move that was written before, with its consequences. `more` adds actions after its own. */
  forward(record: MoveRecord, more?: Writing): void {
    this.add(
      record.header,
      (move) => {
        move.items(record.actions, record.consequences);
        more?.(move);
      },
      (move) => move.items(record.consequences, record.end),
    );
  }

  /** Visits the items of a list, each of which offers at most one move. */
  forEachOf(candidates: Row, body: (item: Expr) => void): void {
    candidates.forEach((item) => body(item));
  }

  /** For a rule that offers exactly one move for each site, whatever the state. */
  addEach(sites: Region, offer: (site: Expr, out: Sink) => void): void {
    const { search } = this;
    if (search && !this.mode.aimed) ir.unless(sites.isEmpty(), () => this.found(search, {}));
    else sites.forEach((site) => offer(site, this));
  }

  /** For a rule whose moves all come from here, at most one for each site. */
  addSome(sites: Region, offer: (site: Expr) => void): void {
    sites.forEach(offer);
  }

  /** For a rule that offers one move or none, where it is far cheaper to learn which than to make the move. */
  addLate(exists: () => Expr, offer: (out: Sink) => void): void {
    const { search } = this;
    if (search && !this.mode.aimed) ir.when(exists(), () => this.found(search, {}));
    else offer(this);
  }

  /** For two sources of moves, of which a test picks one. */
  either(test: Bool, yes: () => void, no: () => void): void {
    ir.when(test, yes, no);
  }

  /** Whether `body` offers any move. In a search it always has not, or the search would have ended. */
  offersAny(body: (out: Sink) => void): Expr {
    const before = this.progress();
    body(this.exact());
    return ir.int(this.progress()).ne(before);
  }

  /** The same, for a rule whose moves, if it has any, are all that this one has. */
  tryFirst(body: (out: Sink) => void): Expr {
    return this.offersAny((out) => body(out.soleSource()));
  }

  private found(search: Search, { from = -1, to = -1 }: Header): void {
    const { rt } = this;
    if (rt.options.watch)
      rt.use(Probes).observe({ kind: "offer", mode: "exists" }, Scope.routine(rt).with({ from, to }), () => undefined);
    search.found();
  }

  /** A number that changes with each move that is offered. */
  protected progress(): Int {
    return this.mode.kind === "exists" ? 0 : ir.hold(this.rt.use(Streams).top);
  }

  protected write(header: Header, build: Writing, tail?: Writing): void {
    const { rt, mode } = this;
    const streams = rt.use(Streams);
    const writer = new MoveWriter(this);
    const start = mode.kind === "list" ? streams.take(HEADER.bytes) : undefined;
    const putLength = (word: "actionsEnd" | "size") =>
      start && ir.store("i32", start, streams.top.sub(start), HEADER[word]);
    if (start) storeHeader(start, headerWords(header, rt.equipment.use));
    const prefix = mode.prefixed && prefixOf(rt);
    if (prefix) ir.when(prefix.start.ne(prefix.end), () => writer.items(prefix.start, prefix.end));
    if (start && rt.has(SIMULTANEOUS)) writer.act(rt.use(Makers).signature());
    build(writer);
    putLength("actionsEnd");
    tail?.(writer);
    if (mode.thens?.length) streams.write(mode.thens);
    putLength("size");
  }
}
