import { type Draft, type Link, type Node, SAME_SPOT } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { gridForLinks } from "../drafting/neighbours.js";
import { between, distance, meeting, minus, point } from "../drafting/plane.js";
import { checkWork } from "../limits.js";

/** Links that meet within this fraction of an end only touch. */
const END_ZONE = 0.01;

const crossing = (a: Link, b: Link) => meeting(a.from, a.to, b.from, b.to, END_ZONE);
const pivotOf = (link: Link) => link.to.pivot ?? link.from.pivot;

/** The pivot of the first link, or else that of the earliest link up to the second that has one. */
function pivotOfCrossing(draft: Draft, first: Link, second: Link): Node | undefined {
  const next = draft.links.slice(first.id, second.id + 1).find((link) => !link.gone && pivotOf(link));
  return pivotOf(first) ?? next?.from.pivot ?? next?.to.pivot;
}

/** Always splits the earliest pair of links that cross, and numbers their halves last. */
function splitCrossed(draft: Draft): void {
  const grid = gridForLinks<Link>(draft);
  for (const link of draft.links) grid.add(link, link.from, link.to);
  const hasPivots = draft.nodes.some((node) => node.pivot);
  let work = 0;
  const earliest = (link: Link, test: (other: Link) => boolean) => {
    let found: Link | undefined;
    for (const square of grid.near(link.from, link.to, 0)) {
      work += square.length;
      for (const other of square) if (!other.gone && (!found || other.id < found.id) && test(other)) found = other;
    }
    checkWork(work);
    return found;
  };

  for (let id = 0; id < draft.links.length; ) {
    const first = draft.links[id++];
    const second = first.gone ? undefined : earliest(first, (other) => other.id >= id && !!crossing(first, other));
    if (!second) continue;
    const { x, y } = between(first.from, first.to, crossing(first, second) ?? 0);
    const node = draft.addNode(point(x, y));
    if (hasPivots) node.pivot = pivotOfCrossing(draft, first, second);
    for (const whole of [first, second]) draft.removeLink(whole);
    for (const half of [first, second].flatMap(({ from, to }) => [draft.join(from, node), draft.join(node, to)])) {
      grid.add(half, half.from, half.to);
      // A half has shorter end zones, so it may cross a link that the whole only touched.
      id = earliest(half, (other) => other.id < id && !!crossing(other, half))?.id ?? id;
    }
  }
}

function liesOn(node: Node, { from, to }: Link): boolean {
  if (distance(node, from) < SAME_SPOT || distance(node, to) < SAME_SPOT) return false;
  const [run, offset] = [minus(to, from), minus(node, from)];
  const fraction = (run.x * offset.x + run.y * offset.y + run.z * offset.z) / distance(from, to) ** 2;
  return fraction > 0 && fraction < 1 && distance(node, between(from, to, fraction)) <= SAME_SPOT;
}

/**
 * Splits links at the nodes that lie on them. Each such node costs the link then at that place in the list, so a link
 * with two nodes on it takes the link after it along when it goes.
 */
function splitTouched(draft: Draft): void {
  const grid = gridForLinks<Node>(draft);
  for (const node of draft.nodes) grid.add(node, node);
  for (let id = 0; id < draft.links.length; id++) {
    const link = draft.links[id];
    if (link.gone) continue;
    const near = grid.near(link.from, link.to, SAME_SPOT).flat();
    const pivot = pivotOf(link);
    let victim = id;
    for (const node of near.filter((node) => liesOn(node, link)).sort((a, b) => a.id - b.id)) {
      node.pivot = pivot ?? node.pivot;
      while (draft.links[victim]?.gone) victim++;
      if (victim < draft.links.length) draft.removeLink(draft.links[victim]);
      draft.join(link.from, node);
      draft.join(node, link.to);
    }
  }
}

/** Puts a vertex wherever edges cross or touch, and finds the faces anew. */
export function splitCrossings(draft: Draft): Draft {
  draft.clearFaces();
  splitCrossed(draft);
  splitTouched(draft.sweep());
  return findFaces(draft.sweep(), "uncrossed").disclaim();
}
