/** Steps that several piece actions share. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Place } from "../state/place.js";

/** The traits that the rules give a piece as numbers. */
export const MARKS = ["state", "rotation", "value"] as const;
export type Mark = (typeof MARKS)[number];
export type Marks<N = Int> = { [M in Mark]?: N };

/** Sets each mark that is given and is not -1. */
export function giveMarks(place: Place, marks: Marks<Expr>, level?: Int): void {
  for (const mark of MARKS) {
    const value = marks[mark];
    if (value) ir.when(value.ne(-1), () => place.set(mark, value, level));
  }
}

/** Empties a site in a game without stacks. What was hidden there stays hidden. */
export function vacate(place: Place): void {
  place.put(0, 0, 0);
  place.clearTraits(undefined, MARKS);
}

/** Takes a piece out of a stack. A level that the stack lacks means its top. */
export function takeOut(place: Place, level?: Expr): void {
  place.extract(level?.below(place.height()).select(level, place.topLevel()));
}
