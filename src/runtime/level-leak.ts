/**
 * Ludii's `(forEach Level ...)` on moves does not put `(level)` back, so the rest of a piece's rule sees the last level
 * that it visited. `asLudii` follows that as far as the end of the loop that bound `(level)` before.
 */
import { type Expr, ir, type Variable } from "../ir/index.js";
import type { Runtime } from "./runtime.js";

/** The feature of a game whose rules have such a loop. */
export const LEVEL_LOOPS = "level loops";

/** What the global holds when it is no level: no loop binds `(level)` here, or one does and its binding stands. */
const UNBOUND = -2;
const INTACT = -1;

export class LevelLeak {
  private readonly leaked: Variable | undefined;

  constructor(rt: Runtime) {
    this.leaked =
      rt.has(LEVEL_LOOPS) && rt.options.asLudii ? rt.module.global("leaked level", { initial: UNBOUND }) : undefined;
  }

  /** For code that binds `(level)` afresh. */
  confined<T>(body: () => T): T {
    return this.leaked ? ir.withValue(this.leaked, INTACT, body) : body();
  }

  leave(level: Expr): void {
    this.leaked?.set(this.leaked.eq(UNBOUND).select(UNBOUND, level));
  }

  /** What `(level)` gives where the scope says `bound`. */
  seen(bound: Expr): Expr {
    return this.leaked?.ge(0).select(this.leaked, bound) ?? bound;
  }
}
