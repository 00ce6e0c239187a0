/** Everything that the rules can ask about the shape of a board. */

import {
  type AbsoluteDirection,
  absoluteOf,
  type CompassDirection,
  type Facing,
  type Relation,
  turn,
  type WalkStep,
} from "../directions.js";
import type { Graph, Point, SiteUse } from "../graph.js";
import { type CoordinateOptions, type Coordinates, coordinatesOf } from "./coordinates.js";
import { crossings, edgeBetween, incidence, pointsOf, SITE_TYPES, sitesWhere } from "./incidence.js";
import { once, perKey } from "./lazy.js";
import { PHASE_COUNT, phasesOf } from "./phases.js";
import { type Line, type Radial, Radials } from "./radials.js";
import { type RegionName, Regions } from "./regions.js";
import { type Run, sitesOf } from "./runs.js";
import { Frame, Steps } from "./steps.js";

export type { Line, Radial } from "./radials.js";
export { REGION_NAMES, type RegionName } from "./regions.js";
export { NO_RUN, type Run, siteAt, sitesOf } from "./runs.js";

export type TopologyOptions = CoordinateOptions & { readonly linesFromAbove?: boolean };

type Sites = readonly number[];

/**
 * The measures of a graph, each taken when first asked for. A `site` must be below `count(type)`: hands are no part
 * of a topology. Lists are shared, and come in the order that Ludii gives them.
 */
export class Topology {
  private readonly frame: Frame;
  private readonly shape: Regions;

  constructor(
    readonly graph: Graph,
    /** The type of site that the game is played on. */
    readonly use: SiteUse,
    readonly options: TopologyOptions = {},
  ) {
    this.frame = new Frame(graph);
    this.shape = new Regions(graph);
  }

  private readonly stepsBetween: (type: SiteUse) => (toType: SiteUse) => Steps = perKey((type) =>
    perKey((toType) => new Steps(this.frame, type, toType, this.stepsBetween(type))),
  );
  private readonly radialsAmong = perKey(
    (type: SiteUse) => new Radials(this.stepsBetween(type)(type), this.options.linesFromAbove),
  );
  private readonly coordinates: (type: SiteUse) => Coordinates = perKey((type) => {
    const slopes = type === "Edge" ? this.coordinates("Vertex").slopes : undefined;
    return coordinatesOf(pointsOf(this.graph, type), this.options, slopes);
  });
  private readonly colouring = perKey((type: SiteUse) => phasesOf(this.graph, type));
  private readonly incidence = once(() => incidence(this.graph));

  count(type: SiteUse): number {
    return pointsOf(this.graph, type).length;
  }

  position(type: SiteUse, site: number): Point {
    return pointsOf(this.graph, type)[site];
  }

  /** The number of edges of a cell, if the board is a regular tiling. */
  get cellSides(): number | undefined {
    return this.graph.regular ? this.graph.cells[0]?.edges.length : undefined;
  }

  /** Such as `C4`, or `C4/1` on a board with layers. An edge's label is its number. */
  label(type: SiteUse, site: number): string {
    return type === "Edge" ? String(site) : this.coordinates(type).labels[site];
  }

  /** The first cell or vertex with this label. The rules cannot name an edge by its label. */
  siteAt(type: SiteUse, label: string): number | undefined {
    const site = type === "Edge" ? -1 : this.coordinates(type).labels.indexOf(label);
    return site < 0 ? undefined : site;
  }

  row(type: SiteUse, site: number): number {
    return this.coordinates(type).rows.of[site];
  }

  column(type: SiteUse, site: number): number {
    return this.coordinates(type).columns.of[site];
  }

  layer(type: SiteUse, site: number): number {
    return this.coordinates(type).layers.of[site];
  }

  /** The colour of a site when the board is coloured like a chessboard, with as few as it needs. */
  phase(type: SiteUse, site: number): number {
    return Math.max(...this.colouring(type)[site]);
  }

  /** The sites of each row, from the bottom. */
  rows(type: SiteUse): readonly Sites[] {
    return this.coordinates(type).rows.sites;
  }

  /** The sites of each column, from the left. */
  columns(type: SiteUse): readonly Sites[] {
    return this.coordinates(type).columns.sites;
  }

  /** The sites of each layer, from the lowest. */
  layers(type: SiteUse): readonly Sites[] {
    return this.coordinates(type).layers.sites;
  }

  /** The sites of each of the six phases, some of them empty. */
  phases(type: SiteUse): readonly Sites[] {
    const colouring = this.colouring(type);
    return Array.from({ length: PHASE_COUNT }, (_, phase) =>
      sitesWhere(this.graph, type, (site) => colouring[site].includes(phase)),
    );
  }

  /** The sites of a named region, ascending. Only cells are `Major` or `Minor`, and only edges have a slant. */
  region(type: SiteUse, name: RegionName): Sites {
    return this.shape.named(type)(name);
  }

  /** The sites of one side, ascending. Only the eight main compass points name sides. */
  side(type: SiteUse, name: CompassDirection): Sites {
    return this.shape.side(type)(name);
  }

  /** The vertices around each separate part of the board, anticlockwise. */
  perimeters(): readonly Sites[] {
    return this.shape.perimeters();
  }

  /** The sites of `toType` one step away, clockwise from north. Even a compass point can give several. */
  steps(type: SiteUse, site: number, direction: AbsoluteDirection, toType: SiteUse = type): Sites {
    return this.stepsBetween(type)(toType).inDirection(direction)(site);
  }

  /** The steps to sites of all three types together, clockwise from north. As in Ludii, none is `Rotational`. */
  stepsToAnyType(type: SiteUse, site: number, direction: AbsoluteDirection): { type: SiteUse; site: number }[] {
    if (direction === "Rotational") return [];
    return [type, ...SITE_TYPES.filter((other) => other !== type)]
      .flatMap((toType) => {
        const chosen = this.steps(type, site, direction, toType);
        const links = this.stepsBetween(type)(toType).links(site);
        return links.filter((link) => chosen.includes(link.to)).map((link) => ({ toType, link }));
      })
      .sort((a, b) => a.link.azimuth - b.link.azimuth)
      .map(({ toType, link }) => ({ type: toType, site: link.to }));
  }

  /** The sites of the same type in a relation to this one, clockwise from north. */
  neighbours(type: SiteUse, site: number, relation: Relation): Sites {
    return this.steps(type, site, relation);
  }

  /** A radial for each step in a direction, clockwise from north. Each starts with `site` and has a second site. */
  radials(type: SiteUse, site: number, direction: AbsoluteDirection): readonly Radial[] {
    return this.runs(type, site, direction).map((run) => sitesOf(run));
  }

  /** The same without copying their sites, for whatever covers the whole board. */
  runs(type: SiteUse, site: number, direction: AbsoluteDirection): readonly Run[] {
    return this.radialsAmong(type).inDirection(direction)(site);
  }

  /** The distinct radials, each with its opposite, so that a line through the site comes once: for `(is Line)`. */
  runLines(type: SiteUse, site: number, direction: AbsoluteDirection): readonly Line<Run>[] {
    return this.radialsAmong(type).distinct(direction)(site);
  }

  /** The same as lists, each of `most` sites at most. */
  lines(type: SiteUse, site: number, direction: AbsoluteDirection, most?: number): readonly Line[] {
    return this.runLines(type, site, direction).map(({ radial, opposite }) => ({
      radial: sitesOf(radial, most),
      opposite: opposite && sitesOf(opposite, most),
    }));
  }

  /**
   * The names that the steps of a relation bear: on the whole board in compass order, or at one site in the order of
   * its steps. Pass each through `absoluteOf` before moving in it.
   */
  supported(type: SiteUse, relation: Relation, site?: number): readonly Facing[] {
    const steps = this.stepsBetween(type)(type);
    return site === undefined ? steps.facings(relation) : steps.facingsAt(relation)(site);
  }

  /**
   * The directions in which `to` lies from `from`, once for each radial that reaches it. `among` is tried in order.
   * `(directions from: to:)` takes them all; `SameDirection` and `OppositeDirection` take the first and its repeats.
   */
  directionsBetween(type: SiteUse, from: number, to: number, among = this.supported(type, "All")): Facing[] {
    return among.map(absoluteOf).flatMap((direction) =>
      this.radials(type, from, direction)
        .filter((radial) => radial.includes(to, 1))
        .map(() => direction),
    );
  }

  /**
   * The sites of `toType` that touch a site. Cells touch across an edge, and edges at a vertex. From a vertex to
   * vertices Ludii gives the numbers of the cells around it instead, and so does this: `neighbours` has the vertices.
   */
  incident(type: SiteUse, site: number, toType: SiteUse): Sites {
    return this.incidence()(type, site, toType);
  }

  /** The edge that joins two vertices. */
  edgeBetween(a: number, b: number): number | undefined {
    return edgeBetween(this.graph, a, b);
  }

  /** The edges that cross an edge, ascending. */
  crossings(edge: number): Sites {
    return crossings(this.graph, edge);
  }

  /** For each site, the fewest steps to it from any of `sources`, or -1 if there is no way. */
  distancesFrom(type: SiteUse, sources: Sites, relation: Relation = "Adjacent"): number[] {
    const next = this.stepsBetween(type)(type).inDirection(relation);
    const distances = new Array<number>(this.count(type)).fill(-1);
    const queue = [...sources];
    for (const source of sources) distances[source] = 0;
    for (const site of queue) {
      for (const to of next(site)) {
        if (distances[to] >= 0) continue;
        distances[to] = distances[site] + 1;
        queue.push(to);
      }
    }
    return distances;
  }

  /**
   * The steps from a site to each other, as `(count Steps)` reads them: 0 where there is no way. Ludii keeps one such
   * table for a game, for the first of Adjacent, All, OffDiagonal, Diagonal and Orthogonal that its rules measure by.
   */
  distances(type: SiteUse, site: number, relation: Relation): number[] {
    return this.distancesFrom(type, [site], relation).map((steps) => Math.max(steps, 0));
  }

  /**
   * The sites that a turtle visits, `site` first, or undefined if it leaves the board. It turns among the board's
   * orthogonal directions.
   */
  walk(type: SiteUse, site: number, facing: Facing, steps: readonly WalkStep[]): number[] | undefined {
    const supported = this.supported(type, "Orthogonal");
    const path = [site];
    let heading = facing;
    for (const step of steps) {
      if (step === "F") {
        const next = this.steps(type, path[path.length - 1], absoluteOf(heading)).at(-1);
        if (next === undefined) return undefined;
        path.push(next);
      } else heading = turn(heading, step === "L" ? "left" : "right", supported) ?? heading;
    }
    return path;
  }

  /** Where walks end, as for a knight: begun in each orthogonal direction, or without `rotations` in the first. */
  walkEnds(type: SiteUse, site: number, walks: readonly (readonly WalkStep[])[], rotations = true): number[] {
    return this.supported(type, "Orthogonal")
      .slice(0, rotations ? undefined : 1)
      .flatMap((facing) => walks.flatMap((steps) => this.walk(type, site, facing, steps)?.at(-1) ?? []));
  }

  /**
   * The cells that a large piece covers from `cell`, or none if it does not fit. Its state counts through the
   * orthogonal directions for the first of its walks, then for the next.
   */
  footprint(cell: number, walks: readonly (readonly WalkStep[])[], state: number): number[] {
    const facings = this.supported("Cell", "Orthogonal");
    if (facings.length === 0) return [];
    const pose = Math.max(state, 0);
    const steps = walks[Math.floor(pose / facings.length)] ?? [];
    return [...new Set(this.walk("Cell", cell, facings[pose % facings.length], steps))];
  }
}
