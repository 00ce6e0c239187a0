/** Distances as sets: a breadth-first search that moves its whole frontier at once, and tables of discs. */
import { ir } from "../../ir/index.js";
import {
  NO_WAY,
  type Roaming,
  reachInLudii,
  roam,
  sitesWithin,
  spread,
  stepRulesOf,
  stepsToNearest,
} from "../../ludemes/index.js";
import { Links, type Scope, SiteSet, SMALL_BOARD } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { asSet } from "../regions/sieve.js";
import { isSymmetric } from "./neighbours.js";

export const FRONTIER = new FastPath("a search for distances moves its whole frontier at once");
export const DISTANCE_FIELD = new FastPath("one search measures the steps from every site to the same targets");
export const DISCS = new FastPath("the sites within a distance are looked up");

/** A larger table would cost more to build than its playouts gain. */
const MOST_DISCS = 2500;

/** Where a step may enter the same sites from anywhere: those sites, and which of them each site touches. */
function terrainOf(g: Scope, { type, step, newRotation }: Roaming) {
  const { directions, to } = stepRulesOf(step);
  const links = new Links(g, type, directions);
  const { fixed, sites } = links;
  const isPlain = fixed && !newRotation && !g.rt.has("rotations");
  const allowed = isPlain && (to.if ? asSet(g, type, to.if, "to") : sites);
  if (!allowed) return undefined;
  const of = (site: number) => fixed.flatMap((direction) => g.board.topology.steps(type, site, direction));
  return { links, allowed, reach: { name: `steps ${fixed}`, type, of } };
}

export const wholeFrontier = override(roam, (plain, g, roaming, origin, most, reached) => {
  const terrain = terrainOf(g, roaming);
  if (!terrain) return plain(g, roaming, origin, most, reached);
  FRONTIER.take(g.rt);
  const { allowed, reach } = terrain;
  const { sites } = terrain.links;
  const [open, frontier] = [g.regions.set(sites.limit), g.regions.set(sites.limit)];
  frontier.add(origin);
  open.assign(allowed.difference(frontier.region));
  ir.range(0, ir.int(most).atLeast(1), (taken, loop) => {
    const fresh = spread(g, reach, frontier.region).intersection(open.region).settled();
    ir.when(fresh.isEmpty(), loop.break);
    reached(fresh, taken.add(1));
    // As in the plain search, the sites beyond the first step are closed one round late.
    open.assign(
      open.region.difference(
        g.regions.choose(
          taken,
          () => frontier.region,
          () => fresh,
        ),
      ),
    );
    frontier.assign(fresh);
  });
});

/**
 * When the same targets are sought twice running through the same sites, one search back from them measures every
 * site. The record lies outside the state, and names the two sets that it was made for.
 */
export const distanceField = override(stepsToNearest, (plain, g, roaming, origin, targets) => {
  const { regions, rt } = g;
  const terrain = g.unbound ? undefined : terrainOf(g, roaming);
  if (!terrain || !isSymmetric(terrain.links)) return plain(g, roaming, origin, targets);
  DISTANCE_FIELD.take(rt);
  const { count } = terrain.links;
  const room = (bytes: number) => rt.module.data(new Uint8Array(bytes));
  const [allowed, sought, reached] = [0, 1, 2].map(() => new SiteSet(regions, ir.int(room(regions.bytes)), count));
  const [isMeasured, steps] = [room(4), room(2 * count)];
  const measure = () => {
    const frontier = regions.set(count);
    frontier.assign(sought.region.intersection(allowed.region));
    reached.clear();
    ir.range(1, count + 1, (taken, loop) => {
      const fresh = spread(g, terrain.reach, frontier.region).difference(reached.region).settled();
      ir.when(fresh.isEmpty(), loop.break);
      fresh.forEach((site) => ir.store("u16", site.shl(1), taken, steps));
      reached.addAll(fresh);
      frontier.assign(fresh.intersection(allowed.region));
    });
    ir.store("i32", isMeasured, 1);
  };
  const open = terrain.allowed.settled();
  return ir.choose(
    open.equals(allowed.region).and(targets.equals(sought.region)),
    () => {
      ir.unless(ir.load("i32", isMeasured), measure);
      return reached.has(origin).select(ir.load("u16", origin.shl(1), steps), NO_WAY);
    },
    () => {
      allowed.assign(open);
      sought.assign(targets);
      ir.store("i32", isMeasured, 0);
      return plain(g, roaming, origin, targets);
    },
  );
});

export const discsByTable = override(sitesWithin, (plain, g, metric, from, min, max) => {
  const { type, relation, isCut } = metric;
  const count = g.board.count(type);
  if (count > SMALL_BOARD) return plain(g, metric, from, min, max);
  const name = `discs ${type} ${relation} ${isCut}`;
  const rows = g.rt.memo(name, () =>
    Array.from({ length: count }, (_, site) => g.board.topology.distancesFrom(type, [site], relation)),
  );
  const radii = 1 + Math.max(0, ...rows.map((row) => Math.max(...row)));
  if (count * radii > MOST_DISCS) return plain(g, metric, from, min, max);
  DISCS.take(g.rt);
  const sitesOf = (entry: number) => {
    const row = rows[Math.floor(entry / radii)];
    const radius = Math.min(entry % radii, isCut ? reachInLudii(row) : radii);
    return row.flatMap((steps, site) => (steps >= 0 && steps <= radius ? [site] : []));
  };
  const isMeasured = from.below(count).and(min.ge(0));
  const disc = (radius: typeof max) => {
    const entry = isMeasured.and(radius.ge(0)).select(from.mul(radii).add(radius.atMost(radii - 1)), -1);
    return g.regions.lookup(name, count * radii, sitesOf, entry);
  };
  return disc(max).difference(disc(min.sub(1)));
});
