/**
 * Phases colour a board so that sites which border each other differ, as on a chessboard. It is a greedy colouring.
 * Rules ask for a phase by its number, so the order in which sites get their colours is part of the language.
 */

import type { Graph, SiteUse } from "../graph.js";
import { bordering, pointsOf } from "./incidence.js";

/** How many phases the rules can name. A colouring takes at most five. */
export const PHASE_COUNT = 6;
/** The colour of a site whose neighbours have all the earlier ones. */
const LAST_RESORT = 4;

/**
 * The sites that can be reached from `start`: breadth first, but depth first through those that are forced. It is lazy,
 * since whether a site is forced depends on what has been done with the earlier ones.
 */
function* sweep(start: number, neighbours: readonly number[][], isForced: (site: number) => boolean) {
  const passed = new Set<number>();
  const free = [start];
  for (const next of free) {
    const forced = [next];
    for (let site = forced.pop(); site !== undefined; site = forced.pop()) {
      if (passed.has(site)) continue;
      passed.add(site);
      yield site;
      for (const other of neighbours[site]) if (!passed.has(other)) (isForced(other) ? forced : free).push(other);
    }
  }
}

/** For each site, its phases in rising order. Only where cells overlap can it have several. */
export function phasesOf(graph: Graph, type: SiteUse): readonly (readonly number[])[] {
  const neighbours = pointsOf(graph, type).map((_, site) => bordering(graph, type, site));
  const phases = neighbours.map((): number[] => []);
  const coloursAround = (site: number) => new Set(neighbours[site].flatMap((other) => phases[other].slice(0, 1)));
  for (const [start, own] of phases.entries()) {
    if (own.length > 0) continue;
    own.push(0);
    for (const site of sweep(start, neighbours, (other) => coloursAround(other).size > 1)) {
      const taken = coloursAround(site);
      let colour = 0;
      while (colour < LAST_RESORT && taken.has(colour)) colour++;
      if (!phases[site].includes(colour)) phases[site] = [...phases[site], colour].sort();
    }
  }
  return phases;
}
