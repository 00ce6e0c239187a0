/** Boards of cells, and boards of lines and points. */
import type { SiteUse } from "../../board/index.js";
import type { Colour } from "../../language/index.js";
import type { Shape } from "../drawing.js";
import { areaOf, type Box, boxAround, cornersOf, heightOf, hullOf, shifted, widthOf } from "../geometry.js";
import { upTo } from "../lists.js";
import { DARK_WOOD, darker, faded, inkOn, isClear, isDark, lighter, mix, PAPER, WALNUT, WOOD } from "../palette.js";
import { label, line, path, polygon, ring, type Spot, xy } from "../shapes.js";
import { drawEdges } from "./edges.js";
import type { Plan } from "./plan.js";
import { askedGround, hollows, SLAB_EDGE, type Surface, slab } from "./surface.js";

export interface Extent {
  /** The types of site in play. */
  readonly types: readonly SiteUse[];
  /** On a boardless table, the cells in view. */
  readonly cells?: readonly number[];
  /** What else the board must reach to, such as loops beyond its lines. */
  readonly reach: readonly Spot[];
  readonly light: boolean;
}

const FELT = "#6f8a73";
const lineOn = (ground: Colour) => (isDark(ground) ? lighter(ground, 0.55) : darker(ground, 0.72));

/** Letters and numbers in the margin, if the sites make a plain grid. */
function coordinates(plan: Plan, frame: Box, colour: Colour): Shape[] {
  const { topology, use } = plan.theme.equipment;
  if (use === "Edge" || plan.tiers.length > 1 || plan.isPyramid || plan.isFolded || plan.theme.course.length > 0)
    return [];
  const [columns, rows] = [new Map<string, number>(), new Map<string, number>()];
  for (const site of upTo(topology.count(use))) {
    const [, column, row] = /^([A-Z]+)(\d+)$/.exec(topology.label(use, site)) ?? [];
    const { x, y } = plan.centre(use, site);
    if (!column || Math.abs((columns.get(column) ?? x) - x) > 1 || Math.abs((rows.get(row) ?? y) - y) > 1) return [];
    columns.set(column, x);
    rows.set(row, y);
  }
  const isCrowded = (places: Map<string, number>) =>
    [...places.values()].sort((a, b) => a - b).some((place, i, all) => i > 0 && place - all[i - 1] < 45);
  if (isCrowded(columns) || isCrowded(rows)) return [];
  const size = Math.min(30, 11 + Math.max(widthOf(frame), heightOf(frame)) / 75);
  return [
    ...[...columns].map(([name, x]) => label({ x, y: frame.bottom }, name, size, colour)),
    ...[...rows].map(([name, y]) => label({ x: frame.left, y }, name, size, colour)),
  ];
}

const fillsItsBox = (area: number, points: readonly Spot[]) => {
  const box = boxAround(points);
  return area >= 0.88 * widthOf(box) * heightOf(box);
};

function chequers(plan: Plan, cells: readonly number[], ground: Colour): Shape[] {
  const { theme } = plan;
  if (!theme.isOn("board Checkered") && theme.style !== "chess") return [];
  const { topology } = theme.equipment;
  const shades = [mix(ground, WALNUT, 0.55), lighter(ground, 0.25), mix(ground, WALNUT, 0.25), mix(ground, FELT, 0.4)];
  return upTo(6).flatMap((phase) => {
    const chosen = cells.filter((cell) => topology.phase("Cell", cell) === phase);
    const fill =
      theme.boardColour(`Phase${phase}`) ?? (askedGround(theme) ? darker(ground, 0.16 * phase) : shades[phase]);
    const d = chosen.map((cell) => plan.berth("Cell", cell).outline).join("");
    return d && fill ? path(d, { fill }) : [];
  });
}

export function cellBoard(plan: Plan, { types, cells: inView, reach, light }: Extent): Surface {
  const { theme, graph } = plan;
  const cells = inView ?? upTo(graph.cells.length);
  const edges = inView ? [...new Set(cells.flatMap((cell) => graph.cells[cell].edges))] : upTo(graph.edges.length);
  const points = [...edges.flatMap((edge) => plan.along(edge)), ...reach];
  const area = cells.reduce((sum, cell) => sum + Math.abs(areaOf(plan.corners(cell))), 0);
  const ground = askedGround(theme) ?? (inView ? FELT : theme.isOnPaper ? PAPER : WOOD);
  const frame = inView ? FELT : theme.isOnPaper ? PAPER : theme.isOn("no Board") ? ground : WALNUT;
  const outline = plan.outlineOf(cells);
  const strays = edges.filter((edge) => graph.edges[edge].left === undefined && graph.edges[edge].right === undefined);
  const isSquared = inView !== undefined || reach.length > 0 || fillsItsBox(area, points);
  const margin = inView ? 10 : (isSquared ? 20 : 12) + Math.min(16, Math.sqrt(cells.length) * 1.5);
  const shape = isSquared ? polygon(cornersOf(boxAround(points))) : outline + plan.edgesPath(strays);
  const ink = inView
    ? faded(inkOn(ground), 0.16)
    : theme.style === "chess"
      ? faded(lineOn(ground), 0.25)
      : lineOn(ground);
  const letters = isSquared && !inView && !light;
  return {
    bounds: boxAround(points, margin + SLAB_EDGE),
    ground,
    beneath: [
      ...slab(shape, margin, frame),
      ...(letters ? coordinates(plan, boxAround(points, margin / 2 + 2), mix(frame, inkOn(frame), 0.8)) : []),
      ...(theme.isOn("no Board") ? [] : [path(outline, { fill: ground }), ...chequers(plan, cells, ground)]),
    ],
    above: theme.isOn("no Board")
      ? []
      : [...drawEdges(plan, edges, ink, 2.4), ...(types.length > 1 && theme.isOnPaper ? pointsOn(plan, ink, 16) : [])],
    berth: (type, index) => plan.berth(type, index),
  };
}

function pointsOn(plan: Plan, colour: Colour, width: number): Shape[] {
  const ink = plan.theme.boardColour("InnerVertices") ?? colour;
  const d = plan.graph.vertices.map((_, vertex) => `M${xy(plan.vertex(vertex))}h0`).join("");
  return isClear(ink) ? [] : [line(d, ink, width)];
}

const UNDOTTED = ["go", "xiangqi", "janggi", "futoshiki"];

export function lineBoard(plan: Plan, { reach, light }: Extent): Surface {
  const { theme, graph } = plan;
  const ground = askedGround(theme) ?? (theme.isOnPaper ? PAPER : plan.isPyramid ? DARK_WOOD : WOOD);
  const tierOf = (vertex: number) => plan.tierOf(graph.vertices[vertex].z);
  const edges = upTo(graph.edges.length).filter((edge) => {
    const { from, to } = graph.edges[edge];
    return graph.vertices[from].z === graph.vertices[to].z;
  });
  const hulls = plan.tiers.map((_, tier) => {
    const vertices = upTo(graph.vertices.length).filter((vertex) => tierOf(vertex) === tier);
    const lines = edges.filter((edge) => tierOf(graph.edges[edge].from) === tier);
    const hull = hullOf([...vertices.map((v) => plan.vertex(v)), ...lines.flatMap((e) => plan.along(e)), ...reach]);
    const isSquared = fillsItsBox(Math.abs(areaOf(hull)), hull) || reach.length > 0;
    return { isSquared, corners: isSquared ? cornersOf(boxAround(hull, 44)) : hull };
  });
  const marginOf = (isSquared: boolean) => (isSquared ? 26 : 62);
  const points = hulls.flatMap(({ isSquared, corners }) => cornersOf(boxAround(corners, marginOf(isSquared))));
  const ink = lineOn(ground);
  const letters = hulls[0].isSquared && !light ? coordinates(plan, boxAround(points, -12), mix(ground, ink, 0.75)) : [];
  const pits = (radius: number, down: number) =>
    upTo(graph.vertices.length)
      .filter((vertex) => !plan.isPyramid || graph.vertices[vertex].z === plan.tiers[0])
      .map((vertex) => ring(shifted(plan.vertex(vertex), 0, down), radius))
      .join("");
  // Lines stay visible on a board that must be shown small.
  const weight = Math.min(2, Math.max(1, widthOf(boxAround(points)) / 1300));
  const above = () => {
    if (theme.isOn("no Board")) return [];
    if (plan.isPyramid) return hollows(pits(34, 0), pits(30, 3), ground);
    if (theme.style === "futoshiki") return [];
    const isFaint = theme.equipment.use === "Edge" || theme.isOnPaper;
    const lines = drawEdges(plan, edges, isFaint ? faded(ink, 0.45) : ink, 3 * weight);
    if (theme.isOn("show Pits")) return [...lines, ...hollows(pits(30, 0), pits(26, 3), ground)];
    const isDotted = !UNDOTTED.includes(theme.style) || lines.length === 0;
    return [
      ...lines,
      ...(isDotted && !(light && graph.vertices.length > 150)
        ? pointsOn(plan, ink, (graph.vertices.length < 20 ? 12 : 15) * weight)
        : []),
    ];
  };
  return {
    bounds: boxAround(points, SLAB_EDGE),
    ground,
    beneath: [
      ...hulls.flatMap(({ isSquared, corners }) => slab(polygon(corners), marginOf(isSquared), ground)),
      ...letters,
    ],
    above: above(),
    berth: (type, index) => plan.berth(type, index),
  };
}
