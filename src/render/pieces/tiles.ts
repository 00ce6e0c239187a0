/** Pieces that take their shape from the board's cells: tiles with paths, large pieces and dominoes. */
import type { PieceKind } from "../../manifest/index.js";
import { type Paint, paintOf } from "../art/art.js";
import { pips } from "../art/dice.js";
import type { Plan } from "../board/plan.js";
import type { Shape } from "../drawing.js";
import { bearing, boxAround, centreOf, heightOf, meanOf, offset, widthOf } from "../geometry.js";
import { upTo } from "../lists.js";
import { between, box, line, ORIGIN, path, polar, polygon, polyline, posed, type Spot, stroke, xy } from "../shapes.js";

/** The corners of the first cell about its centre, clockwise from the left end of the side nearest north. */
function cellCorners(plan: Plan): Spot[] {
  if (plan.graph.cells.length === 0) return [];
  const corners = plan.corners(0).map((corner) => offset(plan.centre("Cell", 0), corner));
  const turn = (corner: Spot) => (bearing(ORIGIN, corner) + 1 + 0.5 / corners.length + 0.01) % 1;
  return corners.sort((a, b) => turn(a) - turn(b));
}

/** The outline of a cell, a little smaller, if the board's cells have so many sides. */
export function cellShape(plan: Plan, sides: number): string | undefined {
  const corners = plan.theme.equipment.use === "Cell" ? cellCorners(plan) : [];
  return corners.length === sides ? polygon(corners.map((corner) => between(ORIGIN, corner, 0.93))) : undefined;
}

export function tile(plan: Plan, { paths = [], slots = [] }: PieceKind, { fill, edge }: Paint): Shape[] {
  const corners = cellCorners(plan);
  if (corners.length === 0) return [];
  const end = (side: number, slot: number) =>
    between(
      corners[side % corners.length],
      corners[(side + 1) % corners.length],
      (slot + 1) / ((slots[side] ?? 1) + 1),
    );
  const roads = paths.flatMap(({ from, slotFrom, to, slotTo, colour }) => {
    if (from < 0 || to < 0) return [];
    const [a, b] = [end(from, slotFrom), end(to, slotTo)];
    const d = `M${xy(a)}C${[between(a, ORIGIN, 0.55), between(b, ORIGIN, 0.55), b].map(xy).join(" ")}`;
    const butt = { "stroke-linecap": "butt" };
    return [line(d, fill, 24, butt), line(d, plan.theme.sideColour(colour), 15, butt)];
  });
  return [path(polygon(corners), { fill, ...stroke(edge, 2) }), ...roads];
}

/** A piece that covers several cells, drawn about the centre of `cells[0]`. */
function covering(plan: Plan, kind: PieceKind, cells: readonly number[], paint: Paint): Shape[] {
  const centres = cells.map((cell) => plan.centre("Cell", cell));
  const at = offset(centres[0], ORIGIN);
  if (kind.form !== "domino") {
    const d = plan.outlineOf(cells);
    const seams = cells.map((cell) => plan.berth("Cell", cell).outline).join("");
    return posed(
      [path(d, { fill: paint.fill }), line(seams, `${paint.detail.slice(0, 7)}22`, 2), line(d, paint.edge, 6)],
      { at },
    );
  }
  const bounds = boxAround(centres, 46);
  const ends = [meanOf(centres.slice(0, 4)), meanOf(centres.slice(4))];
  const divide = [0.25, -0.25].map((turn) => polar(76, bearing(ends[0], ends[1]) + turn, centreOf(bounds)));
  const { edge, detail } = paintOf(paint.fill);
  const faces = ends.flatMap((end, i) => pips(kind.faces?.[i] ?? 0, detail, 52, end));
  const slab = box(centreOf(bounds), widthOf(bounds), heightOf(bounds), 22, { fill: paint.fill, ...stroke(edge, 6) });
  return posed([slab, line(polyline(divide), detail, 6), ...faces], { at });
}

export function largePieceAt(
  plan: Plan,
  kind: PieceKind,
  anchor: number,
  state: number,
  paint: Paint,
): Shape[] | undefined {
  const cells = plan.theme.equipment.topology.footprint(anchor, kind.walks ?? [], state);
  return cells.length > 0 ? covering(plan, kind, cells, paint) : undefined;
}

/** Off the board it is shrunk to the room of one piece. */
export function largePieceAlone(plan: Plan, kind: PieceKind, state: number, paint: Paint): Shape[] | undefined {
  const { topology } = plan.theme.equipment;
  const count = topology.count("Cell");
  const footprint = (cell: number) => topology.footprint((cell + (count >> 1)) % count, kind.walks ?? [], state);
  const anchor = upTo(count).find((cell) => footprint(cell).length > 0);
  if (anchor === undefined) return undefined;
  const cells = footprint(anchor);
  const bounds = boxAround(cells.flatMap((cell) => plan.corners(cell)));
  const centred = posed(covering(plan, kind, cells, paint), {
    at: offset(centreOf(bounds), plan.centre("Cell", cells[0])),
  });
  return posed(centred, { scale: 88 / Math.max(300, widthOf(bounds), heightOf(bounds)) });
}
