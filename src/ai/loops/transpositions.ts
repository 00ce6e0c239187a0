/** What searches have found out about positions. Of two neighbouring entries, one keeps the deeper and one the newer. */
import { type Expr, ir, type Variable } from "../../ir/index.js";
import type { Searcher } from "./live.js";
import { Struct } from "./struct.js";

export const BOUND = { lower: 1, upper: 2, exact: 3 } as const;
/** The depth of a value that no horizon had a part in. */
export const BOTTOMLESS = 255;

/** `facts` has, from the lowest bits up, the bound, the age, the depth and the move. */
const ENTRY = new Struct({ value: "f64", check: "i32", facts: "i32" });
const AGES = 64;

/** The bytes of the largest table that fits. */
export const tableBytes = (room: number): number =>
  ENTRY.bytes * 2 ** Math.min(26, Math.floor(Math.log2(Math.max(2, room / ENTRY.bytes))));

export interface Finding {
  readonly value: Expr;
  readonly depth: Expr;
  readonly bound: Expr;
  /** A place in the list of moves, or -1. */
  readonly move: Expr;
}

export class Transpositions {
  private readonly base: Variable;
  private readonly mask: Variable;
  private readonly age: Variable;

  constructor(live: Searcher) {
    this.base = live.region("table");
    this.mask = live.module.global("mask");
    this.age = live.module.global("age");
  }

  /** Entries of another age give way to new ones. */
  open(bytes: Expr, age: Expr): void {
    this.mask.set(bytes.div(ENTRY.bytes).sub(2));
    this.age.set(age.rem(AGES));
  }

  ifFound(low: Expr, high: Expr, body: (finding: Finding) => void): void {
    const pair = ENTRY.at(this.base, low.and(this.mask));
    const entry = ENTRY.at(pair.address, pair.check.get().ne(high));
    const facts = entry.facts.get();
    ir.when(entry.check.get().eq(high).and(facts.ne(0)), () =>
      body({ value: entry.value.get(), bound: facts.and(3), depth: depthIn(facts), move: facts.shrU(16).sub(1) }),
    );
  }

  store(low: Expr, high: Expr, { value, depth, bound, move }: Finding): void {
    const pair = ENTRY.at(this.base, low.and(this.mask));
    const facts = pair.facts.get();
    const isFresh = facts
      .shrU(2)
      .and(AGES - 1)
      .eq(this.age);
    const entry = ENTRY.at(pair.address, pair.check.get().ne(high).and(isFresh).and(depthIn(facts).gt(depth)));
    entry.check.set(high);
    entry.facts.set(bound.or(this.age.shl(2)).or(depth.shl(8)).or(move.add(1).atMost(0xffff).shl(16)));
    entry.value.set(value);
  }
}

const depthIn = (facts: Expr): Expr => facts.shrU(8).and(255);
