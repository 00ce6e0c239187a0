import { Fault } from "../../language/index.js";
import { Draft, type Node, SAME_SPOT, sortedBy } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { distance, heading, leftOf, midpoint, ORIGIN, point, polar, times } from "../drafting/plane.js";
import type { Point, SiteUse } from "../graph.js";
import { checkSites, checkSize } from "../limits.js";
import { regularPolygon } from "./figures.js";

const TURN = 2 * Math.PI;
const NORTH = Math.PI / 2;

export interface Joins {
  /** Whether each side has a vertex in its middle. */
  readonly midpoints: boolean;
  readonly joinMidpoints: boolean;
  readonly joinCorners: boolean;
}

/** Regular polygons inside each other, as on a board for Nine Men's Morris. */
export function nestedPolygons(use: SiteUse, sides: number, rings: number, joins: Joins): Draft {
  checkSize("sides", sides, 3);
  checkSize("rings", rings);
  checkSites(sides * rings);
  const draft = new Draft();
  if (rings === 0) return draft;
  const arc = TURN / sides;
  const first = NORTH + (sides % 2 === 0 ? arc / 2 : 0);
  const rays = Array.from({ length: sides + 1 }, (_, n) => polar(1, first + arc * n));
  for (let ring = 0; ring < rings; ring++) {
    const corners = rays.map(({ x, y }) => times(point(x, y), 1 + ring * (sides === 3 ? 2 : 1)));
    const spots = corners.slice(1).flatMap((next, n) => [corners[n], midpoint(corners[n], next)]);
    draft.joinRing(spots.filter((_, n) => joins.midpoints || n % 2 === 0).map((spot) => draft.nodeAt(spot)));
  }
  const perSide = joins.midpoints ? 2 : 1;
  const outward = (id: number) => {
    const outer = draft.nodes[id + sides * perSide];
    if (outer) draft.addLink(draft.nodes[id], outer);
  };
  for (let side = 0; side < sides * (rings - 1); side++) {
    if (joins.joinCorners) outward(side * perSide);
    // With no midpoints to join, this doubles the edges between the corners.
    if (joins.joinMidpoints && (joins.midpoints || joins.joinCorners)) outward(side * perSide + 1);
  }
  draft.claim("Concentric").renumber();
  return use === "Cell" ? findFaces(draft, "uncrossed") : draft;
}

/** Circles inside each other with one cell each. The cells are placed down the lower half, so that they differ. */
export function target(use: SiteUse, rings: number): Draft {
  checkSize("rings", rings);
  if (use !== "Cell" && rings > 0) {
    throw new Fault("bad-board", "A Target without steps is played on its cells.", { suggestion: "Write use:Cell." });
  }
  const draft = new Draft();
  const rays = Array.from({ length: 8 }, (_, n) => polar(1, NORTH + (TURN / 8) * n));
  for (let radius = 1; radius <= rings; radius++) {
    const nodes = rays.map((ray) => draft.addNode(times(ray, radius)));
    for (let n = 0; n < 8; n++) {
      const next = (n + 1) % 8;
      draft.addLink(nodes[n], nodes[next], [leftOf(rays[n]), times(leftOf(rays[next]), -1)]);
    }
  }
  for (const face of findFaces(draft, "any").faces) face.centre = point(0, face.id === 0 ? 0 : -face.id - 0.5);
  return draft;
}

/** Angles evenly spaced clockwise from north. Staggering turns every second ring by half a space. */
function spokes(count: number, ring: number, stagger: boolean): number[] {
  const start = NORTH + (stagger && ring % 2 === 1 ? TURN / count / 2 : 0);
  return Array.from({ length: count }, (_, n) => start - (TURN * n) / count);
}

/** The spots at these angles on a circle, anticlockwise, without any that crowds the one before it. */
function circle(radius: number, angles: readonly number[], crowding: number): Point[] {
  const spots = sortedBy(angles, (angle) => angle).map((angle) => polar(radius, angle));
  return spots.filter((spot, n) => n === 0 || distance(spot, spots[n - 1]) >= crowding);
}

function joinCircle(draft: Draft, spots: readonly Point[]): void {
  const at = (n: number) => spots[(n + spots.length) % spots.length];
  for (let n = 0; n < spots.length; n++) {
    const [from, to] = [draft.nodeAt(at(n)), draft.nodeAt(at(n + 1))];
    if (from !== to) draft.join(from, to, [heading(at(n - 1), at(n + 1)), heading(at(n + 2), at(n))]);
  }
}

function turnAbout(draft: Draft, pivot: Node | undefined): void {
  for (const node of draft.nodes) node.pivot = pivot;
}

function ringsOfCells(counts: readonly number[], stagger: boolean): Draft {
  const draft = new Draft();
  const pivot = draft.addNode(ORIGIN);
  const walls = counts.map((count, ring) => (Math.abs(count) < 2 ? [] : spokes(Math.abs(count), ring, stagger)));
  const radius = (border: number) => Math.max(0, border - 0.5);
  const borders = [[], ...walls].map((inside, border) => {
    const angles = [...inside, ...(walls[border] ?? [])].map((angle) => (angle < -Math.PI ? angle + TURN : angle));
    return circle(radius(border), angles, SAME_SPOT);
  });
  for (const spot of borders.flat()) draft.nodeAt(spot);
  for (const border of borders) joinCircle(draft, border);
  for (const [ring, angles] of walls.entries()) {
    for (const angle of angles) {
      draft.join(draft.nodeAt(polar(radius(ring), angle)), draft.nodeAt(polar(radius(ring + 1), angle)));
    }
  }
  turnAbout(draft, pivot);
  return findFaces(draft, "uncrossed");
}

function ringsOfVertices(given: readonly number[], stagger: boolean): Draft {
  const counts = Math.abs(given[0]) > 1 ? [0, ...given] : given;
  const hollow = counts[0] === 0;
  const draft = new Draft();
  const rings = counts.map((count, ring) => circle(ring, spokes(Math.abs(count), ring, stagger), 0.1));
  const nodes = rings.map((ring) => ring.map((spot) => draft.nodeAt(spot)));
  for (const [ring, spots] of rings.entries()) if (counts[ring] > 1) joinCircle(draft, spots);
  for (const hub of nodes[0]) for (const node of nodes[1]) draft.join(hub, node);
  for (let ring = 1; ring < nodes.length - 1; ring++) {
    for (const node of nodes[ring]) {
      const outer = draft.findNode(times(node, (ring + 1) / ring));
      if (!outer) continue;
      draft.join(node, outer);
      outer.pivot = node;
    }
  }
  if (!hollow) turnAbout(draft, nodes[0][0]);
  return draft;
}

/** Circles with so many sites on each, from the middle outward. A ring of vertices with a negative count is not joined up. */
export function circles(use: SiteUse, counts: readonly number[], stagger: boolean): Draft {
  checkSites(counts.reduce((sum, count) => sum + Math.abs(count), 0));
  if (counts.length === 0) return new Draft();
  if (use === "Cell") return ringsOfCells(counts, stagger);
  return counts.length === 1 ? regularPolygon("Vertex", counts[0], false) : ringsOfVertices(counts, stagger);
}
