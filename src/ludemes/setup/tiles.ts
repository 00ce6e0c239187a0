/** What the lines on tiles say about their neighbours. */
import { absoluteOf } from "../../board/index.js";
import { type Expr, type Int, ir, Lists, type Row, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { PieceKind, Runtime } from "../../runtime/index.js";
import { LastMove, Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

/** The colour at each slot of one side; 0 where no path ends. */
function coloursOn({ slots = [], paths = [] }: PieceKind, side: number): number[] {
  const ends = paths.flatMap(({ from, slotFrom, to, slotTo, colour }) => [
    { side: from, slot: slotFrom, colour },
    { side: to, slot: slotTo, colour },
  ]);
  const colourAt = (_: unknown, slot: number) =>
    ends.findLast((end) => end.side === side && end.slot === slot)?.colour ?? 0;
  return Array.from({ length: slots[side] ?? 0 }, colourAt);
}

class Tiles {
  /** Of every cell. */
  readonly sides: number;
  private readonly tiles: Table;
  private readonly colours: Lists;

  constructor({ equipment: { topology, pieces } }: Runtime) {
    const sides = topology.cellSides;
    if (!sides) throw new Fault("bad-board", "Paths on tiles need a board whose cells all have the same shape.");
    this.sides = sides;
    this.tiles = new Table(
      pieces.map(({ form }) => Number(form === "tile")),
      0,
    );
    this.colours = new Lists(pieces.flatMap((piece) => Array.from({ length: sides }, (_, i) => coloursOn(piece, i))));
  }

  isOn(g: Scope, cell: Int): Expr {
    return this.tiles.get(g.pieces.at("Cell", cell).what());
  }

  /** The colours that the tile on a cell shows toward one side of that cell. */
  shown(g: Scope, cell: Int, side: Int): Row {
    const { topology } = g.board;
    const perSide = topology.supported("Cell", "Adjacent").length / topology.supported("Cell", "Orthogonal").length;
    const place = g.pieces.at("Cell", cell);
    const turns = place
      .get("rotation")
      .atLeast(0)
      .div(Math.max(1, Math.trunc(perSide)))
      .rem(this.sides);
    return this.colours.get(place.what().mul(this.sides).add(turns.negate().add(side).add(this.sides).rem(this.sides)));
  }
}

const ROADS = { equipment: '(tile "Road" {(path from:0 to:2 colour:1) (path from:1 to:3 colour:2)})' };

export const isSidesMatch = ludeme({
  name: "is SidesMatch",
  returns: t.bool,
  doc: "Whether the paths on the tile at a site, by default `(last To)`, meet paths of the same colour on every tile beside it. An empty site does not match.",
  params: { site: opt(t.int) },
  examples: [
    { lud: "(is SidesMatch 1)", given: { ...ROADS, start: '(place "Road" {0 1})' }, gives: "true" },
    {
      lud: "(is SidesMatch)",
      given: { ...ROADS, start: '(place "Road" 0) (place "Road" 1 rotation:2)' },
      gives: "false",
    },
  ],
  lower: (g, { site }) => ir.call(sidesMatch(g.rt), site?.(g) ?? g.use(LastMove).to.get()).within(0, 1),
});

const sidesMatch = (rt: Runtime) =>
  rt.func("sides match", { params: 1, result: "i32" }, (cell) => {
    const g = Scope.routine(rt);
    const tiles = g.use(Tiles);
    const { topology } = g.board;
    const facings = topology.supported("Cell", "Orthogonal").slice(0, tiles.sides);
    const beside = g.board
      .lists("cells by side", "Cell", (from) =>
        facings.map((to) => topology.steps("Cell", from, absoluteOf(to))[0] ?? -1),
      )
      .get(cell);
    return ir.search(true, (answer) => {
      ir.unless(tiles.isOn(g, cell), () => answer(g.pieces.at("Cell", cell).what().ne(0)));
      ir.range(0, beside.length, (side) =>
        ir.when(tiles.isOn(g, beside.at(side)), () => {
          const ours = tiles.shown(g, cell, side);
          const theirs = tiles.shown(g, beside.at(side), side.add(tiles.sides >> 1));
          ir.when(theirs.length.lt(ours.length), () => answer(false));
          // Slots run clockwise on both tiles, so they meet in reverse order.
          ir.range(0, ours.length, (slot) =>
            ir.when(ours.at(slot).ne(theirs.at(theirs.length.sub(slot).sub(1))), () => answer(false)),
          );
        }),
      );
    });
  });
