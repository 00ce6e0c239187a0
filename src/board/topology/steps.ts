/** Names the links of a board, and sorts them into directions. */

import {
  type AbsoluteDirection,
  COMPASS_DIRECTIONS,
  DOWNWARD_DIRECTIONS,
  type Facing,
  isCompass,
  isFacing,
  isRotational,
  type Relation,
  type RotationalDirection,
  rankOf,
  UPWARD_DIRECTIONS,
} from "../directions.js";
import { distance, EPSILON, flatDistance, heading, turn } from "../drafting/plane.js";
import type { Graph, Point, SiteUse } from "../graph.js";
import { otherEnd, pointsOf, SITE_TYPES, verticesOf } from "./incidence.js";
import { once, perKey, perSite } from "./lazy.js";
import { type Link, linksFrom } from "./links.js";
import { positiveAngle } from "./plane.js";

/** The angles at which one compass sector gives way to the next, anticlockwise from east. */
const sectorLimits = (sectors: number) =>
  Array.from({ length: sectors }, (_, i) => Math.PI / sectors + (2 * i * Math.PI) / sectors);
const COARSE_LIMITS = sectorLimits(8);
const FINE_LIMITS = sectorLimits(16);

/** The index in `COMPASS_DIRECTIONS` of an angle. */
function compassPoint(angle: number, fine: boolean): number {
  const limits = fine ? FINE_LIMITS : COARSE_LIMITS;
  const turned = positiveAngle(angle);
  let sector = 0;
  while (sector < limits.length && turned >= limits[sector]) sector++;
  return (20 - (fine ? sector : 2 * sector)) % 16;
}

function inRelation(link: Link, relation: Relation): boolean {
  return relation === "All" || (relation === "Adjacent" ? link.adjacent : link.relation === relation);
}

/** What the sites of all types have in common when their links are named. */
export class Frame {
  constructor(readonly graph: Graph) {}

  /** The least rise that takes a step to another layer: a tenth of the mean edge. */
  readonly layerGap = once(() => {
    const { vertices, edges } = this.graph;
    if (vertices.every((vertex) => vertex.z === vertices[0].z)) return Number.POSITIVE_INFINITY;
    const total = edges.reduce((sum, edge) => sum + distance(vertices[edge.from], vertices[edge.to]), 0);
    return 0.1 * (total / Math.max(edges.length, 1));
  });

  readonly pivots = once(() => new Set(this.graph.vertices.flatMap((vertex) => vertex.pivot ?? [])));
}

/** The steps that lead from the sites of one type to those of another, or of the same. */
export class Steps {
  readonly origins: readonly Point[];
  private readonly targets: readonly Point[];
  readonly links: (site: number) => readonly Link[];
  private readonly names: (site: number) => readonly Facing[];
  private readonly spins: (site: number) => readonly (RotationalDirection | undefined)[];

  /** `toward` gives the steps from the same sites to each type. */
  constructor(
    private readonly frame: Frame,
    private readonly type: SiteUse,
    toType: SiteUse,
    private readonly toward: (toType: SiteUse) => Steps,
  ) {
    const { graph } = frame;
    this.origins = pointsOf(graph, type);
    this.targets = pointsOf(graph, toType);
    const count = this.origins.length;
    this.links = perSite(count, (site) => linksFrom(graph, type, site, toType));
    this.names = perSite(count, (site) => {
      const fine = this.isCrowded(site);
      return this.links(site).map((link) => this.nameOf(site, link, fine));
    });
    this.spins = perSite(count, (site) => this.links(site).map((link) => this.spinOf(site, link)));
  }

  /** For a direction, the sites one step from each site. */
  readonly inDirection = perKey((direction: AbsoluteDirection) => {
    const includes = this.testFor(direction);
    return perSite(this.origins.length, (site): readonly number[] => {
      const links = this.links(site);
      const sites: number[] = [];
      for (let i = 0; i < links.length; i++) if (includes(site, i)) sites.push(links[i].to);
      return sites;
    });
  });

  /** For a relation, the names that its steps bear at each site, in the order of the steps. */
  readonly facingsAt = perKey((relation: Relation) =>
    perSite(this.origins.length, (site): readonly Facing[] => {
      const facings: Facing[] = [];
      const note = (facing: Facing | undefined) => facing && !facings.includes(facing) && facings.push(facing);
      const spins = this.frame.pivots().size > 0 ? this.spins(site) : undefined;
      const names = this.names(site);
      this.links(site).forEach((link, i) => {
        if (!inRelation(link, relation)) return;
        if (isCompass(names[i])) note(names[i]);
        note(spins?.[i]);
        note(names[i]);
      });
      return facings;
    }),
  );

  /** For a relation, the names that its steps bear anywhere on the board. */
  readonly facings = perKey((relation: Relation): readonly Facing[] => {
    const at = this.facingsAt(relation);
    const seen = new Set<Facing>();
    for (let site = 0; site < this.origins.length; site++) for (const facing of at(site)) seen.add(facing);
    return [...seen].sort((a, b) => rankOf(a) - rankOf(b));
  });

  private testFor(direction: AbsoluteDirection): (site: number, link: number) => boolean {
    if (isRotational(direction)) return (site, i) => this.spins(site)[i] === direction;
    if (isFacing(direction)) return (site, i) => this.names(site)[i] === direction;
    switch (direction) {
      case "Rotational":
        return (site, i) => this.spins(site)[i] !== undefined;
      case "SameLayer":
        return (site, i) => isCompass(this.names(site)[i]);
      case "Upward":
      case "Downward":
        return (site, i) => this.names(site)[i][0] === direction[0];
      case "Angled":
      case "Axial":
      case "Base":
      case "Support":
        return () => false;
      default:
        return (site, i) => inRelation(this.links(site)[i], direction);
    }
  }

  /** A site has 16 compass points in place of 8 when two of its links, to whatever type, would share a name. */
  private isCrowded(site: number): boolean {
    const used: Facing[] = [];
    // A neighbour nearly always lies behind an edge, so the third type is seldom reached.
    for (const toType of this.type === "Cell" ? SITE_TYPES.toReversed() : SITE_TYPES) {
      const steps = this.toward(toType);
      for (const link of steps.links(site)) {
        const name = steps.nameOf(site, link, false);
        if (used.includes(name)) return true;
        used.push(name);
      }
    }
    return false;
  }

  private nameOf(site: number, link: Link, fine: boolean): Facing {
    const from = this.origins[site];
    const to = this.targets[link.to];
    const point = compassPoint(link.angle, fine);
    const gap = this.frame.layerGap();
    if (Math.abs(to.z - from.z) <= gap) return COMPASS_DIRECTIONS[point];
    const names = to.z > from.z ? UPWARD_DIRECTIONS : DOWNWARD_DIRECTIONS;
    if (flatDistance(from, to) < gap) return names[0];
    // Slopes have eight names only: all that lies between two cardinal points shares one.
    return names[1 + 2 * (point >> 2) + (point % 4 === 0 ? 0 : 1)];
  }

  private spinOf(site: number, link: Link): RotationalDirection | undefined {
    const { graph } = this.frame;
    if (this.type === "Vertex" && this.frame.pivots().has(site)) return "Out";
    const pivot = verticesOf(graph, this.type, site)
      .map((vertex) => graph.vertices[vertex].pivot)
      .find((vertex) => vertex !== undefined);
    if (pivot === undefined || link.cuts) return undefined;

    const from = this.origins[site];
    const to = this.targets[link.to];
    const centre = graph.vertices[pivot];
    const inwards = cosine(from, to, centre);
    if (inwards > 0.9) return "In";
    if (inwards < -0.9) return "Out";
    // Ludii seeks the curved edge between the vertices that bear these numbers, even when they number cells or edges.
    const curved = graph.vertices[site]?.edges.some(
      (edge) => graph.edges[edge].tangents && otherEnd(graph.edges[edge], site) === link.to,
    );
    if (!curved) return undefined;
    return turn(centre, to, from) > EPSILON ? "CW" : "CCW";
  }
}

/** Of the angle at `apex`. */
function cosine(apex: Point, a: Point, b: Point): number {
  const first = heading(apex, a);
  const second = heading(apex, b);
  return first.x * second.x + first.y * second.y + first.z * second.z;
}
