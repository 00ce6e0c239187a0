/** The steps that start rules are made of. Each counts as the last move. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Container, IntCode, Marks, RegionCode, Runtime, Scope } from "../../runtime/index.js";
import { addPiece, flagsOf, LastMove, MARKS, runAction, valuesList } from "../../runtime/index.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

/** Makes a step at a site, or at none, the last move. */
export function noteStep(rt: Runtime, type: SiteUse = "Cell", site: Int = -1): void {
  const last = rt.use(LastMove);
  for (const field of [last.from, last.to, last.final.from.site, last.final.to.site]) field.set(site);
  for (const field of [last.levelFrom, last.levelTo]) field.set(0);
  last.flags.set(flagsOf({ fromType: type, toType: type }, type));
}

/** Adds a piece. All placements with the same marks share one function, since some games have hundreds. */
export function placePiece(rt: Runtime, type: SiteUse, site: Int, what: Int, count: Int = 1, marks: Marks = {}): void {
  const given = MARKS.filter((mark) => marks[mark] !== undefined);
  const func = rt.func(`place ${type} ${given}`, { params: 3 + given.length }, (to, piece, amount, ...values) => {
    const marked = Object.fromEntries(given.map((mark, i) => [mark, values[i]]));
    runAction(rt, addPiece({ type, to, what: piece, count: amount, ...marked }));
    noteStep(rt, type, to);
  });
  ir.call(func, site, what, count, ...given.map((mark) => marks[mark] ?? -1));
}

export const markParams = { state: opt(named(t.int)), rotation: opt(named(t.int)), value: opt(named(t.int)) };

export function marksOf(g: Scope, codes: Marks<IntCode | undefined>): Marks<Expr> {
  const marks: Marks<Expr> = {};
  for (const mark of MARKS) {
    const code = codes[mark];
    if (code) marks[mark] = ir.hold(code(g));
  }
  return marks;
}

/** The ways to name several sites. The first that is given counts. */
export interface SiteList {
  readonly coords?: readonly string[];
  readonly region?: RegionCode;
  readonly sites?: readonly IntCode[];
}

/** A label that the board lacks, which only `asLudii` lets come this far, is passed over. */
export function forEachListed(g: Scope, type: SiteUse, list: SiteList, body: (site: Expr) => void): void {
  const { coords, region, sites = [] } = list;
  const each = (values: readonly number[]) => valuesList(g.rt, values.map(ir.int)).forEach(body);
  if (coords) each(coords.flatMap((label) => g.board.topology.siteAt(type, label) ?? []));
  else if (region) region(g).settled().forEach(body);
  else {
    const fixed = sites.flatMap((site) => t.constantOf(g, site) ?? []);
    if (fixed.length === sites.length) each(fixed);
    else for (const site of sites) body(ir.hold(site(g)));
  }
}

/** -1 if it is full. */
export const firstEmptySite = (g: Scope, { first, size }: Container): Expr =>
  ir.search(-1, (answer) =>
    ir.range(first, first + size, (site) => ir.when(g.pieces.at(undefined, site).isEmpty(), () => answer(site))),
  );
