/** `(is Line ...)` in a flat game, by bit masks where the kinds of piece are few, and else by pruning hopeless lines. */
import { type Expr, ir } from "../../ir/index.js";
import type { Kinds } from "../../ludemes/index.js";
import { kindOf, scanLine, scanLines } from "../../ludemes/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { Lines } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { LineBits } from "./line-bits.js";
import { LineTables } from "./line-tables.js";

export const LINE_TABLES = new FastPath("lines are looked up in tables");

/** The numbers of the kinds, unless they are given by an owner who may have several. */
function numbersOf(g: Scope, { listed, owner }: Kinds): readonly Expr[] | undefined {
  if (!owner) return listed;
  const kinds = g.equipment.pieces.slice(1);
  const hasOneEach = new Set(kinds.map((kind) => kind.owner)).size === kinds.length;
  return hasOneEach ? [ir.hold(kindOf(g, kinds, owner))] : undefined;
}

export const tabledLines = override(scanLines, (plain, g, search) => {
  const { query, pivot, kinds, length, exact, answer } = search;
  const { type, direction } = query;
  if (search.gaps.constant !== 0 || length.min < 2) return plain(g, search);
  LINE_TABLES.take(g.rt);
  const long = length.constant;
  const lines = Lines.of(g, type, direction, long);
  const tables = LineTables.of(g, lines);
  const scan = (line: Expr) => scanLine(g, search, lines, line);

  const listed = numbersOf(g, kinds);
  const members = (pieces: readonly Expr[]) => (): Region =>
    pieces
      .map((piece) => g.pieces.holding("what", type, piece))
      .reduce((all, some) => all.union(some), g.regions.fixed([]));
  const isSimple = !query.if && !search.variety && search.seenOnly.constant === 0 && search.sides.constant === 2;
  const isLoose = exact.constant === 0 || !tables.canExceed;
  const filled = listed && tables.filled(g, pivot, members(listed));
  const bits = !filled && listed && long ? LineBits.of(g.rt, type, direction, long) : undefined;
  const isSettled = isSimple && (isLoose || (bits !== undefined && exact.constant === 1));
  const found = filled ?? bits?.runs(pivot, listed ?? [], long ?? 0, isSettled && !isLoose);
  if (found) {
    // A line may consist of empty sites, which no set of pieces shows.
    const mayBeEmpty = kinds.has(ir.int(0));
    if (isSettled && !query.throughAny) ir.unless(mayBeEmpty, () => answer(found));
    return ir.when(found.or(mayBeEmpty), () => lines.forEach(pivot, scan));
  }
  // Of the other sites of a line, at least half lie on one arm.
  const depth = length.min >= 4 ? 2 : 1;
  lines.forEach(pivot, scan, (line) => tables.begins(g, line, depth, (place) => kinds.has(place.what())));
});
