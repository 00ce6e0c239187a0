/** Steps that several piece actions share. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import { Footprints } from "../footprints.js";
import type { Runtime } from "../runtime.js";
import { Dominoes } from "../state/dominoes.js";
import { Ghosts } from "../state/ghosts.js";
import type { Place } from "../state/place.js";
import { Strays } from "../state/strays.js";
import { MARKS } from "../state/traits.js";

export type Mark = (typeof MARKS)[number];
export type Marks<N = Int> = { [M in Mark]?: N };

/** Sets each mark that is given and is not -1. */
export function giveMarks(place: Place, marks: Marks<Expr>, level?: Int): void {
  for (const mark of MARKS) {
    const value = marks[mark];
    if (value) ir.when(value.ne(-1), () => place.set(mark, value, level));
  }
}

/** Gives a piece that has just been stacked all its marks: 0 for those not given. */
export function resetMarks(place: Place, marks: Marks<Expr>, level?: Int): void {
  place.clearTraits(level, MARKS);
  giveMarks(place, marks, level);
}

/** Spreads a large piece over its cells. */
export function layOut(rt: Runtime, what: Expr, anchor: Expr, state: Int = 0, isMoved = false): void {
  rt.use(Footprints).cover(what, anchor, state, 1);
  rt.use(Dominoes).arrive(what, anchor, state, isMoved);
}

/**
 * Takes the top piece off a stack, or the one at a level other than -1; a level that the stack lacks means its top.
 * Given a level, Ludii leaves the marks of the old top behind, and the next piece that is stacked without any gets them.
 */
export function takeOut(rt: Runtime, place: Place, level: Expr = ir.int(-1)): void {
  const top = place.topLevel();
  ir.when(level.lt(0), () => place.clearTraits(undefined, MARKS));
  const taken = level.below(top).select(level, top);
  rt.use(Ghosts).leaving(place, taken);
  rt.use(Strays).leaving(place, taken);
  place.extract(taken);
}
