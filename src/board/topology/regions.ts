/** The regions that a board's shape defines. */

import type { CompassDirection } from "../directions.js";
import { boundsOf } from "../drafting/plane.js";
import type { Graph, SiteUse } from "../graph.js";
import { edgeBetween, otherEnd, pointsOf, sitesWhere, verticesOf } from "./incidence.js";
import { once, perKey } from "./lazy.js";
import { cornersOf, perimetersOf, sidesOf } from "./outline.js";
import { sixteenth, squaredDistance } from "./plane.js";

// biome-ignore format: a list of words
export const REGION_NAMES = [
  "Corners", "ConvexCorners", "ConcaveCorners", "Outer", "Perimeter", "Inner", "Centre", "Top", "Bottom", "Left",
  "Right", "Major", "Minor", "Axial", "Horizontal", "Vertical", "Angled", "Slash", "Slosh",
] as const;
export type RegionName = (typeof REGION_NAMES)[number];

type Test = (site: number) => boolean;
type Marks = Record<SiteUse, Set<number>>;
const noMarks = (): Marks => ({ Vertex: new Set(), Edge: new Set(), Cell: new Set() });

const EXTREME_TOLERANCE = 0.01;
/** On boards with fewer sites than this, the whole rim pulls at the centre and not the corners alone. */
const SMALL_BOARD = 100;
/** A board so vast that every site is farther than this from its corners has no centre. */
const FARTHEST_CENTRE = 1e6;

/** The sixteenths of a half turn, from east, in which an edge of each kind lies. */
const SLANTS = {
  Horizontal: [0],
  Vertical: [4],
  Axial: [0, 4],
  Slash: [1, 2, 3],
  Slosh: [5, 6, 7],
  Angled: [1, 2, 3, 5, 6, 7],
};

export class Regions {
  constructor(private readonly graph: Graph) {}

  readonly perimeters = once(() => perimetersOf(this.graph));
  private readonly cornerVertices = once(() => cornersOf(this.graph, this.perimeters()));
  private readonly sideVertices = once(() => sidesOf(this.graph, this.perimeters(), this.cornerVertices()));

  readonly named = perKey((type: SiteUse) =>
    perKey((name: RegionName): readonly number[] => sitesWhere(this.graph, type, this.testFor(type, name))),
  );

  /** An edge or a cell is on every side that one of its vertices is on. */
  readonly side = perKey((type: SiteUse) =>
    perKey((name: CompassDirection): readonly number[] => {
      const side = this.sideVertices().get(name);
      if (!side) return [];
      return sitesWhere(this.graph, type, (site) => verticesOf(this.graph, type, site).some((v) => side.has(v)));
    }),
  );

  private testFor(type: SiteUse, name: RegionName): Test {
    const { vertices, edges, cells } = this.graph;
    const points = pointsOf(this.graph, type);
    switch (name) {
      case "Outer":
      case "Perimeter":
        return (site) => this.rim()[type].has(site);
      case "Inner":
        return (site) => !this.rim()[type].has(site);
      case "Corners":
        return (site) => this.corners().convex[type].has(site) || this.corners().concave[type].has(site);
      case "ConvexCorners":
        return (site) => this.corners().convex[type].has(site);
      case "ConcaveCorners":
        return (site) => this.corners().concave[type].has(site);
      case "Centre":
        return this.centreTest(type);
      case "Left":
      case "Right":
      case "Bottom":
      case "Top": {
        const { left, bottom, width, height } = boundsOf(points);
        const extreme = { Left: left, Right: left + width, Bottom: bottom, Top: bottom + height }[name];
        const axis = name === "Left" || name === "Right" ? "x" : "y";
        return (site) => Math.abs(points[site][axis] - extreme) < EXTREME_TOLERANCE;
      }
      case "Major":
      case "Minor": {
        const most = cells.reduce((sides, cell) => Math.max(sides, cell.vertices.length), 0);
        return (site) => type === "Cell" && (cells[site].vertices.length === most) === (name === "Major");
      }
      default:
        return (site) =>
          type === "Edge" && SLANTS[name].includes(sixteenth(vertices[edges[site].from], vertices[edges[site].to]) % 8);
    }
  }

  private readonly rim = once(() => {
    const { graph } = this;
    const rim = noMarks();
    for (const walk of this.perimeters()) {
      walk.forEach((vertex, i) => {
        rim.Vertex.add(vertex);
        const edge = edgeBetween(graph, vertex, walk[(i + 1) % walk.length]);
        if (edge !== undefined) rim.Edge.add(edge);
      });
    }
    graph.edges.forEach(({ from, to, left, right }, edge) => {
      if ((left === undefined || right === undefined) && rim.Vertex.has(from) && rim.Vertex.has(to)) rim.Edge.add(edge);
    });
    graph.cells.forEach(({ vertices }, cell) => {
      if (vertices.some((vertex) => rim.Vertex.has(vertex))) rim.Cell.add(cell);
    });
    return rim;
  });

  /** Edges and cells become corners through the corner vertices that they touch. */
  private readonly corners = once(() => {
    const { vertices, edges, cells } = this.graph;
    const rim = this.rim();
    const found = this.cornerVertices();
    const convex = { ...noMarks(), Vertex: found.convex };
    const concave = { ...noMarks(), Vertex: found.concave };
    const all = new Set([...found.convex, ...found.concave]);

    for (const vertex of all) {
      const marks = found.concave.has(vertex) ? concave : convex;
      // Two corners on one edge make a single blunt corner.
      const blunt = vertices[vertex].edges.filter((edge) => all.has(otherEnd(edges[edge], vertex)));
      const arms = blunt.length > 0 ? blunt : vertices[vertex].edges.filter((edge) => rim.Edge.has(edge));
      for (const edge of arms) {
        marks.Edge.add(edge);
        const beside = edges[edge].left ?? edges[edge].right;
        if (marks === concave && blunt.length === 0) {
          // The cell in the crook touches the rim at this vertex alone.
          for (const cell of vertices[vertex].cells) {
            if (cells[cell].vertices.filter((corner) => rim.Vertex.has(corner)).length === 1) marks.Cell.add(cell);
          }
        } else if (beside !== undefined) marks.Cell.add(beside);
      }
    }
    return { convex, concave };
  });

  /** The centre is all the sites with the least sum of squared distances to the rim and the corners. */
  private centreTest(type: SiteUse): Test {
    const points = pointsOf(this.graph, type);
    const named = this.named(type);
    const anchors = [...(points.length < SMALL_BOARD ? named("Perimeter") : []), ...named("Corners")];
    const sums = points.map((point) => anchors.reduce((sum, site) => sum + squaredDistance(point, points[site]), 0));
    const least = sums.reduce((a, b) => Math.min(a, b), FARTHEST_CENTRE);
    return (site) => sums[site] - least < 0.0001;
  }
}
