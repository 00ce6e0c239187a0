/** The coloured paths that are drawn on tiles. */
import { resolveRelative } from "../../board/index.js";
import { type Expr, ir, Lists, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Scope } from "../scope.js";

function tablesOf({ board: { topology }, equipment: { pieces } }: Scope) {
  const sides = topology.cellSides;
  if (!sides) throw new Fault("board/irregular", "paths on tiles need a board whose cells all have one shape");
  const supported = topology.supported("Cell", "Orthogonal");
  const cells = Array.from({ length: topology.count("Cell") }, (_, cell) => cell);
  const facings = [...new Set(pieces.map((piece) => piece.facing ?? "N"))];
  const across = facings.flatMap((facing) => {
    const ways = Array.from({ length: sides }, (_, side) => resolveRelative("Forward", facing, side, supported)[0]);
    return cells.flatMap((cell) => ways.map((way) => (way && topology.steps("Cell", cell, way)[0]) ?? -1));
  });
  return {
    sides,
    across: new Table(across),
    firstRow: new Table(pieces.map((piece) => facings.indexOf(piece.facing ?? "N") * cells.length)),
    isTile: new Table(pieces.map((piece) => Number(piece.form === "tile"))),
    /** Each end of a path, as its colour and its side. */
    ends: new Lists(
      pieces.map(({ paths = [] }) => paths.flatMap(({ colour, from, to }) => [colour, from, colour, to])),
    ),
  };
}

export const isTile = (g: Scope, piece: Expr): Expr => g.rt.memo(tablesOf, () => tablesOf(g)).isTile.at(piece);

/**
 * Follows the paths of one colour outwards from the tile on `start`. `reach` is told of every cell that a path leads
 * to, and whether that is where it has just come from.
 */
export function followPaths(g: Scope, start: Expr, colour: Expr, reach: (cell: Expr, isBack: Expr) => void): void {
  const { sides, across, firstRow, ends } = g.rt.memo(tablesOf, () => tablesOf(g));
  const cells = g.board.count("Cell");
  const taken = ir.scratch(2 * cells);
  const stack = ir.scratch(4 * (cells * sides + 1));
  const height = ir.variable(0);
  const push = (cell: Expr, previous: Expr) => {
    ir.store("i32", stack.add(height.shl(2)), cell.or(previous.shl(16)));
    height.increment();
  };
  ir.fill(taken, 0, 2 * cells);
  ir.when(start.below(cells), () => push(start, start));
  ir.loopWhile(
    () => height.gt(0),
    () => {
      height.increment(-1);
      const [cell, previous] = [0, 2].map((offset) => ir.load("u16", stack.add(height.shl(2)), offset));
      const place = g.pieces.at("Cell", cell);
      const tile = place.what();
      const turns = place.get("rotation").mul(2).div(sides);
      const row = ends.get(tile);
      ir.range(0, row.length.shr(1), (end, loop) => {
        ir.when(row.at(end.shl(1)).ne(colour), loop.continue);
        const side = row.at(end.shl(1).add(1)).add(turns).rem(sides).abs();
        const next = across.at(firstRow.at(tile).add(cell).mul(sides).add(side));
        ir.when(next.lt(0), loop.continue);
        reach(next, next.eq(previous));
        const used = ir.load("u16", taken.add(cell.shl(1)));
        ir.when(
          ir.all(next.ne(previous).and(used.bit(side).not()), () => isTile(g, g.pieces.at("Cell", next).what())),
          () => {
            ir.store("u16", taken.add(cell.shl(1)), used.or(ir.int(1).shl(side)));
            push(next, cell);
          },
        );
      });
    },
  );
}
