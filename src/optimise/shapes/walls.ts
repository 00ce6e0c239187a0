/** Most areas have a border in several parts, and floods of bitboards show that without a walk from site to site. */
import { type Expr, ir } from "../../ir/index.js";
import { spread } from "../../ludemes/index.js";
import { type BoolCode, Links, type Region } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { asSet } from "../regions/sieve.js";
import { adjacencyOf, isSymmetric } from "./neighbours.js";

export const BROKEN_WALL = new FastPath("an area whose border is broken is not searched site by site");

function beside(links: Links, sites: Region): Region {
  const { g, type, fixed } = links;
  return spread(g, { name: `steps ${fixed}`, type, of: (site) => adjacencyOf(links)[site] }, sites);
}

function floodByRings(links: Links, seed: Expr, allowed: Region): Region {
  const { regions } = links.g;
  const found = regions.set(links.count);
  found.add(seed);
  ir.loop((loop) => {
    const fresh = beside(links, found.region).intersection(allowed).difference(found.region).settled();
    ir.when(fresh.isEmpty(), loop.break);
    found.addAll(fresh);
  });
  return found.region;
}

/** Whether an area beside `origin`, whose sites meet a condition as `(between)`, has a border in one part. */
export function mayBeWalled(links: Links, isInside: BoolCode, origin: Expr): Expr | undefined {
  const { g, type, fixed } = links;
  const touching = new Links(g, type, "All");
  const targets =
    fixed && isSymmetric(links) && isSymmetric(touching) && asSet(g, type, isInside, "between")?.settled();
  if (!targets) return undefined;
  BROKEN_WALL.take(g.rt);
  const done = g.regions.set();
  return ir.search(false, (answer) =>
    links.from(origin).forEach((seed) =>
      ir.when(targets.has(seed).and(done.has(seed).not()), () => {
        const area = floodByRings(links, seed, targets);
        const wall = beside(links, area).difference(area).settled();
        done.addAll(area);
        ir.when(floodByRings(touching, wall.nth(0), wall).equals(wall), () => answer(true));
      }),
    ),
  );
}
