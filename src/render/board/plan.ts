/** A board's graph on the page: scaled so that a usual site is 100 units wide, and with its layers laid flat. */
import type { Point, SiteUse } from "../../board/index.js";
import { perKey, perSite } from "../../board/index.js";
import {
  areaOf,
  bearing,
  boxAround,
  clearances,
  distanceToLine,
  heightOf,
  isStraight,
  joined,
  meanOf,
  shifted,
  widthOf,
} from "../geometry.js";
import { grouped, upTo } from "../lists.js";
import { between, capsule, distance, polar, ring, type Spot, xy } from "../shapes.js";
import type { Theme } from "../theme.js";

/** The room that a site has on the page. */
export interface Berth extends Spot {
  readonly size: number;
  readonly outline: string;
  /** Where pieces line up from, and how far towards which end, as on a point of a backgammon board. */
  readonly column?: { readonly base: Spot; readonly reach: number };
  /** How much longer than wide it is, as a store of seeds. */
  readonly stretch?: number;
  /** The width over which a stack is fanned out, as a hand of cards. */
  readonly fan?: number;
}

/** A step along an edge, from one vertex to the other. */
interface Step {
  readonly edge: number;
  readonly from: number;
  readonly to: number;
}

const SMALLEST_SITE = 45;
const GRIPS = [0.5, 0.36, 0.64, 0.27, 0.73, 0.43, 0.57, 0.2, 0.8];
/** A single line of more sites than this is folded. */
const LONGEST_LINE = 30;
/** How far each layer of a pyramid is drawn above the last, so that none hides the centre of another's site. */
const PYRAMID_RISE = 0.17;

/** Where a share of a line of sites lies once the line runs to and fro. */
function folded(share: number, sites: number): Spot {
  const [along, across] = [share * (sites - 1), Math.ceil(Math.sqrt(1.6 * sites))];
  const row = Math.floor((along + 0.5) / across);
  return { x: row % 2 ? (row + 1) * across - 1 - along : along - row * across, y: -1.2 * row };
}

export class Plan {
  readonly graph;
  readonly isPyramid: boolean;
  readonly isFolded: boolean;
  /** The heights of the layers that lie side by side. */
  readonly tiers: readonly number[];
  private readonly flatten: (point: Point) => Spot;
  private scale = 1;

  constructor(readonly theme: Theme) {
    const { topology, use } = theme.equipment;
    this.graph = topology.graph;
    const heights = [...new Set(this.graph.vertices.map(({ z }) => z))].sort((a, b) => a - b);
    const isPiled = this.graph.basis === "SquarePyramidal" || theme.style === "shibumi";
    this.isPyramid = isPiled && heights.length > 1;
    this.tiers = this.isPyramid ? [heights[0]] : heights;
    const ground = boxAround(this.graph.vertices, 0.9);
    const across = this.tiers.length <= 3 ? this.tiers.length : Math.ceil(Math.sqrt(this.tiers.length));
    const sites = upTo(topology.count(use)).map((site) => topology.position(use, site));
    const span = boxAround(sites);
    this.isFolded = use !== "Edge" && sites.length > LONGEST_LINE && Math.min(widthOf(span), heightOf(span)) < 1e-3;
    this.flatten = ({ x, y, z }) => {
      if (this.isFolded)
        return folded(
          widthOf(span) > heightOf(span) ? (x - span.left) / widthOf(span) : (y - span.top) / heightOf(span),
          sites.length,
        );
      if (this.isPyramid) return { x, y: -y - z * PYRAMID_RISE };
      const tier = this.tierOf(z);
      return { x: x + (tier % across) * widthOf(ground), y: Math.floor(tier / across) * heightOf(ground) - y };
    };
    const rooms = this.measure(use).sort((a, b) => a - b);
    const usual = rooms.filter((room) => room > 0 && Number.isFinite(room));
    this.scale = 100 / (usual[Math.floor(usual.length * 0.2)] ?? 1);
  }

  tierOf(z: number): number {
    return Math.max(
      0,
      this.tiers.findLastIndex((height) => height <= z),
    );
  }

  vertex(index: number): Spot {
    return this.project(this.graph.vertices[index]);
  }

  /** Points along an edge, close enough to stand for it. */
  along(edge: number): Spot[] {
    const points = this.controls(edge);
    if (points.length === 2) return points;
    const reduce = (spots: Spot[], at: number): Spot =>
      spots.length === 1
        ? spots[0]
        : reduce(
            spots.slice(1).map((spot, i) => between(spots[i], spot, at)),
            at,
          );
    return upTo(9).map((i) => reduce(points, i / 8));
  }

  centre(type: SiteUse, index: number): Spot {
    if (type === "Vertex") return this.vertex(index);
    if (type === "Edge") return this.along(index).at(4) ?? meanOf(this.along(index));
    // The mean of the corners of a ring's sector may lie outside it.
    const arcs = this.graph.cells[index].edges.flatMap((edge) => this.along(edge).at(4) ?? []);
    const corners = this.graph.cells[index].edges.length;
    return arcs.length >= 2 && arcs.length < corners ? meanOf(arcs) : this.project(this.graph.cells[index]);
  }

  corners(cell: number): Spot[] {
    return this.graph.cells[cell].vertices.map((vertex) => this.vertex(vertex));
  }

  edgesPath(edges: readonly number[]): string {
    const curves = edges.map((edge) => this.controls(edge));
    return (
      joined(curves.flatMap(([a, b, curved]) => (curved ? [] : [[a, b] as const]))) +
      curves.map(([start, ...rest]) => (rest.length > 1 ? `M${xy(start)}C${rest.map(xy).join(" ")}` : "")).join("")
    );
  }

  /** The edges that have one of these cells on one side only. */
  border(cells: readonly number[]): Step[] {
    const steps = new Map<number, Step>();
    for (const cell of new Set(cells)) {
      const { vertices, edges } = this.graph.cells[cell];
      const isClockwise = areaOf(this.corners(cell)) > 0;
      for (const [i, edge] of edges.entries()) {
        const [a, b] = [vertices[i], vertices[(i + 1) % vertices.length]];
        if (!steps.delete(edge)) steps.set(edge, isClockwise ? { edge, from: a, to: b } : { edge, from: b, to: a });
      }
    }
    return [...steps.values()];
  }

  /** Closed path data around some cells. */
  outlineOf(cells: readonly number[]): string {
    const leaving = grouped(this.border(cells), ({ from }) => from);
    let d = "";
    for (const [start, open] of leaving)
      while (open.length > 0) {
        const loop: Spot[][] = [];
        for (let step = open.pop(); step; step = step.to === start ? undefined : leaving.get(step.to)?.pop()) {
          const points = this.controls(step.edge);
          loop.push(step.from === this.graph.edges[step.edge].from ? points : points.reverse());
        }
        const draw = ([from, ...rest]: Spot[], i: number) => {
          if (rest.length > 1) return `C${rest.map(xy).join(" ")}`;
          const next = loop.at(i + 1);
          return !next || (next.length === 2 && isStraight(from, rest[0], next[1])) ? "" : `L${xy(rest[0])}`;
        };
        d += `M${xy(loop[0][0])}${loop.map(draw).join("")}Z`;
      }
    return d;
  }

  berth(type: SiteUse, index: number): Berth {
    return this.berths(type)(index);
  }

  private readonly berths = perKey((type: SiteUse) => {
    const rooms = this.measure(type);
    const { use } = this.theme.equipment;
    const grips = type === "Edge" ? this.grips() : [];
    return perSite(rooms.length, (index): Berth => {
      const centre = this.centre(type, index);
      const usual = Math.max(SMALLEST_SITE, Math.min(100, rooms[index]));
      // Pieces keep one size, unless a cell is so much larger that they would be lost in it.
      if (type === "Cell")
        return {
          ...centre,
          size: Math.min(260, Math.max(usual, 0.7 * rooms[index])),
          outline: this.outlineOf([index]),
        };
      if (type === "Edge")
        return { ...meanOf(grips[index]), size: usual / 2, outline: capsule(...grips[index], 0.13 * usual) };
      const size = use === "Cell" ? Math.max(SMALLEST_SITE, usual / 2) : usual;
      const share = this.isPyramid ? (this.graph.vertices[index].z > 0 ? 0.22 : 0.4) : use === "Edge" ? 0.2 : 0.46;
      return { ...centre, size, outline: ring(centre, share * size) };
    });
  });

  /** For each edge the stretch by which it is picked: its middle, unless that is taken by an edge that crosses it. */
  private grips(): [Spot, Spot][] {
    const { vertices, edges } = this.graph;
    const square = ({ x, y }: Spot) => `${Math.round(x / 14)} ${Math.round(y / 14)}`;
    const taken = new Set<string>();
    const take = (spot: Spot) => {
      for (const right of [-7, 7]) for (const down of [-7, 7]) taken.add(square(shifted(spot, right, down)));
    };
    for (const vertex of vertices.keys()) take(this.vertex(vertex));
    return edges.map((_, edge) => {
      const points = this.along(edge);
      if (points.length > 2) return [points[3], points[5]];
      const at = (share: number) => between(points[0], points[1], share);
      const share = GRIPS.find((one) => !taken.has(square(at(one)))) ?? 0.5;
      const half = Math.min(0.2, 20 / distance(points[0], points[1]));
      take(at(share));
      return [at(share - half), at(share + half)];
    });
  }

  private project(point: Point): Spot {
    const { x, y } = this.flatten(point);
    return { x: x * this.scale, y: y * this.scale };
  }

  /** The ends of an edge, with the control points of a cubic curve between them if it is curved. */
  private controls(edge: number): Spot[] {
    const { from, to, tangents } = this.graph.edges[edge];
    const [a, b] = [this.vertex(from), this.vertex(to)];
    if (!tangents || this.theme.isOn("no Curves")) return [a, b];
    const [out, back] = tangents.map(({ x, y }) => bearing({ x: 0, y: 0 }, { x, y: -y }));
    const bend = Math.acos(Math.cos(2 * Math.PI * (out - bearing(a, b))));
    // This length makes the curve follow a circle where the tangents do.
    const reach = distance(a, b) / (3 * Math.cos(Math.min(bend, Math.PI / 2) / 2) ** 2);
    return [a, polar(reach, out, a), polar(reach, back, b), b];
  }

  /** The width of the room around each site. */
  private measure(type: SiteUse): number[] {
    const { vertices, edges, cells } = this.graph;
    if (type === "Edge") return edges.map(({ from, to }) => distance(this.vertex(from), this.vertex(to)));
    if (type === "Vertex")
      return this.isPyramid ? vertices.map(() => this.scale) : clearances(vertices.map((_, i) => this.vertex(i)));
    return cells.map((cell, index) => {
      if (this.isFolded) return this.scale;
      const centre = this.centre("Cell", index);
      const gaps = cell.edges.flatMap((edge) =>
        this.along(edge).flatMap((point, i, points) => (i > 0 ? distanceToLine(centre, points[i - 1], point) : [])),
      );
      return (cell.edges.length === 3 ? 2.25 : 2) * Math.min(...gaps);
    });
  }
}
