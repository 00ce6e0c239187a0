/** What the ludemes that follow the board's directions have in common. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir, type Row } from "../../ir/index.js";
import type { Action, DirectionsCode, Header, IntCode, MoveWriter, Scope, Sink } from "../../runtime/index.js";
import {
  carriesPassed,
  fixedDirections,
  LastMove,
  movePiece,
  moveStack,
  overridable,
  passOver,
} from "../../runtime/index.js";
import type * as clause from "../clauses/types.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

/** How far a piece goes when the rules set no limit. */
export const FAR = 1000;

const adjacent: DirectionsCode = () => fixedDirections("Adjacent");
export const directionsParam = opt(t.direction, adjacent);
export const absoluteParam = opt(t.absoluteDirection, "Adjacent");
export const stackParam = opt(named(t.flag), false);

export const fromRegister: IntCode = (g) => g.from;
export const lastTo: IntCode = (g) => g.use(LastMove).to.get();

export interface Start {
  readonly type: SiteUse;
  readonly site: Expr;
}

/** Runs `body` if the site that `(from ...)` names is on the board. */
export function startingFrom(
  g: Scope,
  from: clause.From | undefined,
  otherwise: IntCode,
  body: (start: Start) => void,
): void {
  if (from?.region) {
    g.rt.failIf(true, "rules/origin", "this rule starts from one site, not from a region");
    return;
  }
  const type = from?.type ?? g.board.use;
  const site = ir.hold((from?.site ?? otherwise)(g));
  ir.when(g.board.contains(type, site), () => body({ type, site: site.within(0, g.board.count(type) - 1) }));
}

/** The range of a `(between ...)`, or the one given. */
export function boundsOf(
  g: Scope,
  between: clause.Between | undefined,
  min: number,
  max: number,
): { min: Expr; max: Expr } {
  const range = between?.range?.(g);
  return { min: ir.hold(range?.min ?? min), max: ir.hold(range?.max ?? max) };
}

/** Visits the sites on which a piece may end. Each offers at most one move, which goes to that site. */
export const forEachEnd = overridable((out: Sink, ends: Row, body: (end: Expr) => void) => out.forEachOf(ends, body));

export interface Carried {
  /** The level that the piece leaves; -1 takes the top piece without its marks. */
  readonly level?: Int;
  readonly stack?: boolean;
}

/** The level that `(from level:)` names, where -1 means the top. Flat games have none. */
export function levelOf(g: Scope, { type, site }: Start, given: Expr | undefined, stack: boolean): Int | undefined {
  if (!g.pieces.stacked || stack) return given;
  const top = g.pieces.at(type, site).height().sub(1);
  return given ? given.eq(-1).select(top, given) : top;
}

export function travel(
  { type, site }: Start,
  to: Expr,
  { level, stack }: Carried = {},
): { header: Header; action: Action } {
  const ends = { fromType: type, from: site, toType: type, to };
  return {
    header: { ...ends, levelFrom: level === undefined || stack ? 0 : ir.int(level).atLeast(0) },
    action: stack ? moveStack(ends) : movePiece({ ...ends, levelFrom: level }),
  };
}

/** Notes that a move passes over the sites of a radial from `first` up to, but without, `end`. */
export function notePassed(out: Sink, move: MoveWriter, radial: Row, first: Int, end: Int): void {
  if (carriesPassed(out)) ir.range(first, end, (place) => move.act(passOver({ site: radial.at(place) })));
}
