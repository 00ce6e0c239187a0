/** Chance. Playouts use the module's own generator; in a match the host supplies each outcome, and so can record it. */

import { type Expr, type Func, type Int, ir, type Variable } from "../ir/index.js";
import type { Runtime } from "./runtime.js";
import type { Region } from "./sets/region.js";

/** The feature of a game in which chance has a part after the start. A shuffled start alone does not have it. */
export const CHANCE_IN_PLAY = "chance in play";

/** What the host is told in place of a die's number when the rules draw something else. */
export const NO_DIE = -1;

/** A random fraction is drawn as one of this many outcomes. */
export const FRACTION_GRAIN = 2 ** 24;

/** One draw is shared by outcomes with up to this many combinations. */
const MOST_COMBINATIONS = 4096;

export class Random {
  /** Whether the host supplies outcomes. */
  readonly hosted: Variable;
  /** Whether the rules leave anything to chance. */
  used = false;
  private readonly seed: Variable;
  private readonly ready: Variable;
  private readonly draw: Func;

  constructor(private readonly rt: Runtime) {
    this.hosted = rt.module.global("hosted");
    this.seed = rt.module.global("seed", { type: "i64" });
    this.ready = rt.module.global("next bits", { type: "i64" });
    this.draw = rt.module.imported("draw", { params: 2, result: "i32" });
  }

  /** Whether the rules leave anything to chance after the start. Final once the module is. */
  get usedInPlay(): boolean {
    return this.used && this.rt.has(CHANCE_IN_PLAY);
  }

  /** An outcome that the rules ask for, from 0 up to but without `count`, which must be positive. */
  outcome(count: Int, die: Int = NO_DIE): Expr {
    this.used = true;
    const func = this.rt.func("outcome", { params: 2, result: "i32" }, (which, faces) =>
      ir.choose(
        this.hosted,
        () => ir.call(this.draw, which, faces),
        () => this.below(faces),
      ),
    );
    return ir.call(func, die, count).within(0, Math.max(1, ir.int(count).max - 1));
  }

  /** From the module's own generator. Scaling 32 bits is uneven by at most `count` in four billion. */
  below(count: Int): Expr {
    return this.bits().shrU(32).mul(ir.int(count)).shrU(32).narrow();
  }

  /** An outcome below each of the counts, from the module's own generator. What one leaves of a draw gives the next. */
  several(counts: readonly number[]): Expr[] {
    this.used = true;
    let [fraction, combinations] = [ir.i64(0), Infinity];
    return counts.map((count) => {
      combinations *= count;
      if (combinations > MOST_COMBINATIONS) [fraction, combinations] = [this.bits().shrU(16), count];
      const scaled = ir.pin(fraction.mul(count));
      fraction = scaled.and(2 ** 48 - 1);
      return ir.pin(scaled.shrU(48).narrow()).within(0, count - 1);
    });
  }

  /** A site of a region that is not empty, from the module's own generator. */
  among(sites: Region): Expr {
    const { length, at } = sites.unordered();
    return ir.pin(at(this.below(length)));
  }

  /** 64 bits of SplitMix64. They are mixed one draw ahead, so that what depends on them need not wait. */
  bits(): Expr {
    const bits = ir.hold(this.ready);
    this.advance(ir.hold(this.seed));
    return bits;
  }

  /** Runs a look ahead that must neither ask the host for outcomes nor learn those to come. They are the same each time. */
  supposing<T>(body: () => T): T {
    const fixed = ir.i64(0);
    return ir.withValue(this.hosted, 0, () =>
      ir.withValue(this.seed, fixed, () => ir.withValue(this.ready, fixed, body)),
    );
  }

  /** Starts the stream that belongs to one playout, so that it does not depend on those before it. */
  reseed(seed: Expr, playout: Expr): void {
    this.advance(mix(mix(seed).add(playout)));
  }

  private advance(seed: Expr): void {
    const next = ir.pin(seed.add(ir.i64(0x9e3779b97f4a7c15n)));
    this.seed.set(next);
    this.ready.set(mix(next));
  }
}

/** The finaliser of SplitMix64. It sends 0 to 0. */
export function mix(value: Expr): Expr {
  const a = ir.pin(value.xor(value.shrU(30)).mul(ir.i64(0xbf58476d1ce4e5b9n)));
  const b = ir.pin(a.xor(a.shrU(27)).mul(ir.i64(0x94d049bb133111ebn)));
  return ir.pin(b.xor(b.shrU(31)));
}
