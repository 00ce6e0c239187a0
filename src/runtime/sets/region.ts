/** A set of sites, held as bits and always visited in ascending order. */
import { type Bool, type Expr, type Int, ir, type Loop, Table } from "../../ir/index.js";
import type { Regions } from "./regions.js";

export interface RegionParts {
  /** 64 sites at a time. */
  word(index: Expr): Expr;
  has(site: Expr): Expr;
  /** No site is as high as this. */
  readonly limit: number;
  /** Its sites, if they are known at compile time. */
  readonly fixed?: readonly number[];
  /** Its one site, if it cannot have more. It is empty where that is negative. */
  readonly only?: Expr;
}

/** It reads its sources when it is used, not when it is made; `settled` gives a copy that no longer follows them. */
export class Region {
  readonly fixed: readonly number[] | undefined;
  readonly only: Expr | undefined;
  readonly limit: number;

  constructor(
    private readonly regions: Regions,
    private readonly parts: RegionParts,
  ) {
    this.fixed = parts.fixed;
    this.only = parts.only;
    this.limit = parts.limit;
  }

  word(index: Int): Expr {
    return this.parts.word(ir.hold(index));
  }

  /** False for any number that is no site. */
  has(site: Int): Expr {
    return this.parts.has(ir.hold(site));
  }

  union(other: Region): Region {
    if (this.fixed && other.fixed) return this.regions.fixed([...this.fixed, ...other.fixed]);
    if (this.fixed?.length === 0) return other;
    if (other.fixed?.length === 0) return this;
    return new Region(this.regions, {
      word: (index) => this.word(index).or(other.word(index)),
      has: (site) => this.has(site).or(other.has(site)),
      limit: Math.max(this.limit, other.limit),
    });
  }

  intersection(other: Region): Region {
    if (this.fixed && other.fixed) return this.fixedWhere(this.fixed, other.fixed, true);
    return new Region(this.regions, {
      word: (index) => this.word(index).and(other.word(index)),
      has: (site) => this.has(site).and(other.has(site)),
      limit: Math.min(this.limit, other.limit),
    });
  }

  difference(other: Region): Region {
    if (this.fixed && other.fixed) return this.fixedWhere(this.fixed, other.fixed, false);
    return new Region(this.regions, {
      word: (index) => this.word(index).and(other.word(index).invert()),
      has: (site) => this.has(site).and(other.has(site).not()),
      limit: this.limit,
    });
  }

  /** Tests every site now. */
  filter(keep: (site: Expr) => Bool): Region {
    return this.regions.build(
      (found) => this.forEach((site) => ir.when(keep(site), () => found.add(site))),
      this.limit,
    );
  }

  settled(): Region {
    return this.fixed || this.parts.only ? this : this.regions.build((copy) => copy.addAll(this), this.limit);
  }

  forEach(body: (site: Expr, loop: Loop) => void): void {
    const { fixed, only } = this.parts;
    if (only) ir.when(only.ge(0), () => ir.range(0, 1, (_, loop) => body(only.within(0, this.limit - 1), loop)));
    else if (fixed) {
      const table = new Table(fixed, 0);
      ir.range(0, fixed.length, (index, loop) => body(table.at(index), loop));
    } else
      ir.range(0, this.words, (index, outer) =>
        ir.eachBit(this.word(index), (bit, inner) =>
          body(
            index
              .shl(6)
              .add(bit)
              .within(0, this.limit - 1),
            { break: outer.break, continue: inner.continue },
          ),
        ),
      );
  }

  count(): Expr {
    if (this.fixed) return ir.int(this.fixed.length);
    const total = ir.variable(0);
    this.eachWord((word) => total.increment(word.popcount()));
    return total.within(0, this.limit);
  }

  isEmpty(): Expr {
    if (this.fixed) return ir.int(this.fixed.length === 0);
    const any = ir.variable(ir.i64(0));
    this.eachWord((word) => any.set(any.or(word)));
    return any.not();
  }

  /** The site with this many below it, or -1. */
  nth(place: Int): Expr {
    if (this.fixed) return new Table(this.fixed).get(place);
    const left = ir.variable(place);
    return ir.search(-1, (answer) =>
      ir.range(0, this.words, (index) => {
        const word = ir.hold(this.word(index));
        const count = word.popcount();
        ir.when(left.below(count), () =>
          answer(
            index
              .shl(6)
              .add(this.regions.nthBit(word, left))
              .within(0, this.limit - 1),
          ),
        );
        left.increment(count.negate());
      }),
    );
  }

  private get words(): number {
    return Math.min(this.regions.words, Math.ceil(this.limit / 64));
  }

  private eachWord(body: (word: Expr) => void): void {
    this.regions.eachIndex((index) => body(this.word(index)), this.words);
  }

  private fixedWhere(sites: readonly number[], others: readonly number[], shared: boolean): Region {
    const set = new Set(others);
    return this.regions.fixed(sites.filter((site) => set.has(site) === shared));
  }
}
