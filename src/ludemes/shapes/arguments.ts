/** Arguments that the ludemes of this family share. */
import { type Expr, ir } from "../../ir/index.js";
import type { IntCode, Scope } from "../../runtime/index.js";
import { LastMove } from "../../runtime/index.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

export const type = opt(t.siteType);
export const directions = opt(t.direction);
export const namedInt = opt(named(t.int));
export const namedBool = opt(named(t.bool));

/** The given site, or else where the last move ended. */
export const siteOrLast = (g: Scope, site?: IntCode): Expr => ir.hold(site?.(g) ?? g.use(LastMove).to.get());

/** The value of an optional number or truth value. */
export const valueOr = (g: Scope, code: IntCode | undefined, fallback: number | boolean): Expr =>
  ir.hold(code?.(g) ?? ir.int(fallback));

/** The start rules of an example: the sites of the first player's discs, and of the second's. */
export const discs = (first: string, second?: string) => ({
  start: `(place "Disc1" (sites {${first}}))${second ? ` (place "Disc2" (sites {${second}}))` : ""}`,
});

/** A board for examples: a square and one of its diagonals. */
export const KITE = "(board (graph vertices:{{0 0} {1 0} {1 1} {0 1}} edges:{{0 1} {1 2} {2 3} {3 0} {0 2}}) use:Edge)";

/**
 * The same on a pyramid. Its ground has the rows 0 1 2, 5 6 8 and 11 12 13. On those lie 3 4 and 9 10, and 7 is the
 * apex.
 */
export const pile = (first: string, second?: string) => ({
  board: "(board (square 3 pyramidal:True) use:Vertex)",
  ...discs(first, second),
});
