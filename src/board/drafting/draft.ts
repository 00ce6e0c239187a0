import type { Basis, Point } from "../graph.js";
import { checkCoordinate, checkEdges, checkVertices, checkWork } from "../limits.js";
import { Grid } from "./grid.js";
import { bearing, mean, midpoint, minus, plus } from "./plane.js";

/** Points this close, summed over the three axes, are one vertex. */
export const SAME_SPOT = 0.001;

interface Part {
  /** Its place in the draft's list. */
  id: number;
  /** The pattern that it came from, once a generator has claimed it. */
  basis: Basis | undefined;
  /** Removed, and waiting for the next sweep. */
  gone: boolean;
}

/** A vertex of a draft. */
export interface Node extends Part {
  x: number;
  y: number;
  z: number;
  pivot: Node | undefined;
  links: Link[];
  faces: Face[];
}

export type Tangents = readonly [Point, Point];

/** An edge of a draft. */
export interface Link extends Part {
  readonly from: Node;
  readonly to: Node;
  left: Face | undefined;
  right: Face | undefined;
  tangents: Tangents | undefined;
}

/** A cell of a draft. */
export interface Face extends Part {
  readonly nodes: readonly Node[];
  readonly links: readonly Link[];
  centre: Point;
}

export function across(link: Link, node: Node): Node {
  return link.from === node ? link.to : link.from;
}

export function gap(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);
}

/** Sorts by a key, and leaves ties as they are. */
export function sortedBy<T>(items: readonly T[], key: (item: T) => number): T[] {
  const keys = items.map(key);
  if (items.length > 8) {
    const order = keys.map((_, index) => index).sort((a, b) => keys[a] - keys[b]);
    return order.map((index) => items[index]);
  }
  // Most lists are the few edges at a vertex, for which insertion is several times quicker than the built-in sort.
  const sorted = items.slice();
  for (let next = 1; next < items.length; next++) {
    const value = keys[next];
    let at = next;
    for (; at > 0 && keys[at - 1] > value; at--) {
      keys[at] = keys[at - 1];
      sorted[at] = sorted[at - 1];
    }
    keys[at] = value;
    sorted[at] = items[next];
  }
  return sorted;
}

function numbered<T extends Part>(parts: T[]): T[] {
  for (let id = 0; id < parts.length; id++) parts[id].id = id;
  return parts;
}

/** Nearly a sort by rows: a rise of 1 weighs as much as 100 to the right. */
const readingOrder = (p: Point): number => p.y * 100 + p.x;

/** A graph under construction. Parts keep the order in which they were made until `renumber` sorts them. */
export class Draft {
  nodes: Node[] = [];
  links: Link[] = [];
  faces: Face[] = [];
  basis: Basis | undefined;
  #spots: Grid<Node> | undefined;
  #searched = 0;
  /** The nodes that have gained a link since their links were last sorted. */
  readonly #unsettled = new Set<Node>();

  addNode({ x, y, z }: Point): Node {
    checkCoordinate(Math.max(Math.abs(x), Math.abs(y), Math.abs(z)));
    checkVertices(this.nodes.length + 1);
    const id = this.nodes.length;
    const node: Node = { id, basis: undefined, gone: false, x, y, z, pivot: undefined, links: [], faces: [] };
    this.nodes.push(node);
    this.#spots?.add(node, node);
    return node;
  }

  /** The first node at a spot. */
  findNode(spot: Point, tolerance = SAME_SPOT): Node | undefined {
    if (!this.#spots) {
      this.#spots = new Grid(1 / 16);
      for (const node of this.nodes) this.#spots.add(node, node);
    }
    checkCoordinate(Math.max(Math.abs(spot.x), Math.abs(spot.y)));
    let first: Node | undefined;
    for (const square of this.#spots.near(spot, spot, tolerance)) {
      this.#searched += square.length;
      checkWork(this.#searched);
      for (const node of square) {
        if (!node.gone && gap(node, spot) < tolerance && (!first || node.id < first.id)) first = node;
      }
    }
    return first;
  }

  /** The node at a spot, which is made if there is none. */
  nodeAt(spot: Point): Node {
    return this.findNode(spot) ?? this.addNode(spot);
  }

  /** Adds a link even if the nodes already have one. */
  addLink(from: Node, to: Node, tangents?: Tangents): Link {
    checkEdges(this.links.length + 1);
    const id = this.links.length;
    const basis = from.basis === to.basis ? from.basis : undefined;
    const link: Link = { id, basis, gone: false, from, to, left: undefined, right: undefined, tangents };
    this.links.push(link);
    from.links.push(link);
    to.links.push(link);
    this.#unsettled.add(from).add(to);
    return link;
  }

  /** The first link between two nodes, whichever way it runs. */
  findLink(a: Node, b: Node): Link | undefined {
    if (a.links.length > b.links.length) return this.findLink(b, a);
    let first: Link | undefined;
    for (const link of a.links) if (across(link, a) === b && (!first || link.id < first.id)) first = link;
    return first;
  }

  /** The link between two nodes, which is made if there is none. */
  join(from: Node, to: Node, tangents?: Tangents): Link {
    return this.findLink(from, to) ?? this.addLink(from, to, tangents);
  }

  /** Joins each node to the next, and the last to the first. */
  joinRing(ring: readonly Node[]): void {
    for (let n = 0; n < ring.length; n++) this.join(ring[n], ring[(n + 1) % ring.length]);
  }

  /** The face with these corners, from any start and in either direction. */
  findFace(ring: readonly Node[]): Face | undefined {
    const sides = ring.length;
    return ring[0]?.faces.find(({ nodes }) => {
      if (nodes.length !== sides || !nodes.includes(ring[sides >> 1])) return false;
      const start = nodes.indexOf(ring[0]);
      const follows = (step: number) => ring.every((node, n) => node === nodes[(start + step * n + sides) % sides]);
      return follows(1) || follows(-1);
    });
  }

  /** Makes a face of a ring of nodes, unless it has one or lacks a side. */
  addFace(ring: readonly Node[]): void {
    if (ring.length === 0 || this.findFace(ring)) return;
    const links: Link[] = [];
    for (let n = 0; n < ring.length; n++) {
      const link = this.findLink(ring[n], ring[(n + 1) % ring.length]);
      if (!link) return;
      links.push(link);
    }
    const usual = this.nodes[0].basis;
    const basis = ring.every((node, n) => n === 0 || node.basis === usual) ? usual : "NoBasis";
    const face: Face = { id: this.faces.length, basis, gone: false, nodes: ring, links, centre: mean(ring) };
    for (let n = 0; n < ring.length; n++) {
      if (links[n].from === ring[n]) links[n].right = face;
      else links[n].left = face;
      ring[n].faces.push(face);
    }
    this.faces.push(face);
  }

  /** With `trim`, the sides that then border no face go too. */
  removeFace(face: Face, trim = false): void {
    face.gone = true;
    for (const node of face.nodes) node.faces = node.faces.filter((other) => other !== face);
    const sides = face.links.filter((link) => link.left === face || link.right === face);
    for (const link of sides) {
      if (link.left === face) link.left = undefined;
      if (link.right === face) link.right = undefined;
    }
    if (trim) for (const link of sides.filter(({ left, right }) => !left && !right)) this.removeLink(link);
  }

  removeLink(link: Link): void {
    link.gone = true;
    for (const face of link.from.faces) if (face.links.includes(link)) this.removeFace(face);
    for (const end of [link.from, link.to]) end.links = end.links.filter((other) => other !== link);
  }

  removeNode(node: Node): void {
    node.gone = true;
    for (const link of node.links) this.removeLink(link);
  }

  clearFaces(): void {
    if (this.faces.length === 0) return;
    for (const link of this.links) link.left = link.right = undefined;
    for (const node of this.nodes) node.faces = [];
    this.faces = [];
  }

  /** Drops the removed parts from the lists and closes up the numbering. */
  sweep(): this {
    this.nodes = numbered(this.nodes.filter((node) => !node.gone));
    this.links = numbered(this.links.filter((link) => !link.gone));
    this.faces = numbered(this.faces.filter((face) => !face.gone));
    return this;
  }

  /** Takes over the parts of another draft, numbered after its own. */
  absorb(other: Draft): void {
    other.settle();
    checkVertices(this.nodes.length + other.nodes.length);
    checkEdges(this.links.length + other.links.length);
    for (const node of other.nodes) node.id = this.nodes.push(node) - 1;
    for (const link of other.links) link.id = this.links.push(link) - 1;
    for (const face of other.faces) face.id = this.faces.push(face) - 1;
    this.#spots = undefined;
  }

  /** Sorts the links anticlockwise around each node that has gained one. Other nodes keep their order, however moved. */
  settle(): void {
    for (const node of this.#unsettled) node.links = sortedBy(node.links, (link) => bearing(node, across(link, node)));
    this.#unsettled.clear();
  }

  /** Moves every node. Curves follow, provided that `place` keeps straight lines straight. */
  move(place: (p: Point) => Point): this {
    this.settle();
    const carry = (end: Node, tangent: Point) => minus(place(plus(end, tangent)), place(end));
    for (const link of this.links) {
      link.tangents &&= [carry(link.from, link.tangents[0]), carry(link.to, link.tangents[1])];
    }
    for (const node of this.nodes) {
      ({ x: node.x, y: node.y, z: node.z } = place(node));
      checkCoordinate(Math.max(Math.abs(node.x), Math.abs(node.y), Math.abs(node.z)));
    }
    for (const face of this.faces) face.centre = mean(face.nodes);
    this.#spots = undefined;
    return this;
  }

  /** Numbers the parts of the given types from the bottom left, row by row. */
  renumber(types: readonly string[] = ["Vertex", "Edge", "Cell"]): this {
    if (types.includes("Vertex")) this.nodes = numbered(sortedBy(this.nodes, readingOrder));
    if (types.includes("Edge")) {
      this.links = numbered(sortedBy(this.links, (link) => readingOrder(midpoint(link.from, link.to))));
    }
    if (types.includes("Cell")) this.faces = numbered(sortedBy(this.faces, (face) => readingOrder(face.centre)));
    return this;
  }

  /** Names the pattern of the whole, and of the parts that have none yet. */
  claim(basis: Basis | undefined): this {
    for (const parts of [this.nodes, this.links, this.faces]) for (const part of parts) part.basis ??= basis;
    this.basis = basis;
    return this;
  }

  /** Records that the whole no longer follows one pattern, whatever its parts came from. */
  disclaim(): this {
    this.basis = "NoBasis";
    return this;
  }
}
