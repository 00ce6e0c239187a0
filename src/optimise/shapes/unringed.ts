/**
 * Remembers a set of walls that encloses nothing. One more wall that touches at most one of them cannot change that, so
 * most moves need no search. The record lies outside the state, and checks itself against the position at each use.
 */
import { type Expr, ir } from "../../ir/index.js";
import { type Links, SiteSet } from "../../runtime/index.js";
import { adjacencyOf, neighbourSet } from "./neighbours.js";

type Graph = readonly (readonly number[])[];

/** Those of `among` that `seeds` lead to, without leaving them. */
function reached(graph: Graph, seeds: readonly number[], among: readonly number[]): number[] {
  const found = new Set(seeds);
  const allowed = new Set(among);
  for (const site of found) for (const next of graph[site]) if (allowed.has(next)) found.add(next);
  return [...found];
}

/** Whether a wall on the site leaves each neighbour its way to the rim, if at most one of them is a wall. */
function isBypassed(graph: Graph, rim: readonly number[], site: number): boolean {
  return [-1, ...graph[site]].every((wall) => {
    const free = [...new Set(graph[site])].filter((one) => one !== wall);
    const seeds = rim.includes(site) ? free.filter((one) => rim.includes(one)) : free.slice(0, 1);
    const isWallOpen = wall < 0 || rim.includes(wall) || free.some((one) => graph[wall].includes(one));
    return free.length > 0 && isWallOpen && reached(graph, seeds, free).length === free.length;
  });
}

/** Gives what `mayEnclose` would for the piece on `start`, and asks it only if need be. */
export function unlessUnringed(links: Links, start: Expr, mayEnclose: () => Expr): Expr {
  const { g, type, count } = links;
  const { rt, regions } = g;
  const bypassed = rt.memo(`bypassed ${type}`, () => {
    const [graph, rim] = [adjacencyOf(links), [...g.board.topology.region(type, "Outer")]];
    const sites = [...graph.keys()];
    const isOpen = reached(graph, rim, sites).length === count;
    return isOpen ? sites.filter((site) => isBypassed(graph, rim, site)) : [];
  });
  if (bypassed.length < count / 2) return mayEnclose();

  const room = rt.memo(`room for unringed ${type}`, () =>
    rt.module.data(new Uint8Array(regions.bytes * g.equipment.pieces.length)),
  );
  const piece = ir.pin(g.pieces.at(type, start).what());
  const known = new SiteSet(regions, ir.pin(piece.mul(regions.bytes).add(room)), count);
  const walls = g.pieces.holding("what", type, piece).intersection(links.sites);
  const newcomer = regions.single(start);
  const wasUnringed = ir.pin(
    walls.has(start).and(walls.equals(known.region.union(newcomer)).or(walls.equals(newcomer))),
  );
  const isHarmless = () =>
    regions.fixed(bypassed).has(start).and(neighbourSet(links, start).intersection(walls).count().le(1));
  const may = ir.pin(ir.choose(wasUnringed.and(isHarmless()), () => 0, mayEnclose));
  ir.when(wasUnringed.and(may.not()), () => known.assign(walls));
  return may;
}
