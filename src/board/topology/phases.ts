/** Phases colour a board so that sites which border each other differ: the two colours of a chessboard. */

import type { Graph, SiteUse } from "../graph.js";
import { bordering, pointsOf } from "./incidence.js";

/** A site whose neighbours use up the first four phases takes the fifth, and the sixth stays empty. */
export const PHASE_COUNT = 6;

const lowestBit = (mask: number) => mask & -mask;

/** For each site, a bit for each of its phases. Only where cells overlap can it have several. */
export function phaseMasks(graph: Graph, type: SiteUse): Uint8Array {
  const neighbours = pointsOf(graph, type).map((_, site) => bordering(graph, type, site));
  const masks = new Uint8Array(neighbours.length);
  const around = (site: number) => {
    let mask = 0;
    for (const other of neighbours[site]) mask |= lowestBit(masks[other]);
    return mask;
  };
  const reachedFrom = new Int32Array(neighbours.length).fill(-1);

  for (let seed = 0; seed < masks.length; seed++) {
    if (masks[seed] !== 0) continue;
    masks[seed] = 1;
    // Sites that already see two phases have the least choice, so they are coloured first.
    const urgent: number[] = [];
    const waiting = [seed];
    for (let head = 0; urgent.length > 0 || head < waiting.length; ) {
      const site = urgent.pop() ?? waiting[head++];
      if (reachedFrom[site] === seed) continue;
      reachedFrom[site] = seed;
      masks[site] |= lowestBit(~(around(site) & 0b1111));
      for (const other of neighbours[site]) {
        if (reachedFrom[other] === seed) continue;
        const seen = around(other);
        (seen === lowestBit(seen) ? waiting : urgent).push(other);
      }
    }
  }
  return masks;
}
