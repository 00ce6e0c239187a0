import type { Relation, SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { overridable, SMALL_BOARD } from "../../runtime/index.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { either, named, opt } from "../signature.js";
import * as t from "../types.js";
import { distancesFrom, measuresBy, relationMeasured } from "./distance-table.js";
import { NO_WAY, roam, stepsToNearest } from "./roaming.js";
import { reachedFrom } from "./spread.js";

const measure = {
  type: opt(t.siteType),
  relation: opt(t.relation, "Adjacent"),
  step: opt(t.moves),
  newRotation: opt(named(t.int)),
};
const features = ({ step, relation }: { step: unknown; relation: Relation }) => [!step && measuresBy(relation)];

/** The fewest steps from a site of the board to a target. One that cannot be reached counts as 0 steps away. */
function nearest(g: Scope, type: SiteUse, relation: Relation, from: Expr, targets: Region): Expr {
  const { topology } = g.board;
  const { fixed } = targets;
  if (fixed?.length === 0) return ir.int(0);
  const isMutual = relation === "Adjacent" || relation === "Orthogonal";
  if (fixed && isMutual && type !== "Edge") {
    const table = g.rt.memo(`nearest ${type} ${relation} ${fixed}`, () => {
      const fromFirst = topology.distancesFrom(type, [fixed[0]], relation);
      const areJoined = fixed.every((site) => fromFirst[site] >= 0);
      const steps = topology.distancesFrom(type, fixed, relation);
      return g.board.table(`nearest ${relation} ${fixed}`, type, (site) => (areJoined ? Math.max(steps[site], 0) : 0));
    });
    return table.at(from);
  }
  const stepsTo = distancesFrom(g, type, relation, from);
  const least = ir.variable(NO_WAY);
  targets.forEach((to) => least.set(least.atMost(stepsTo(to))));
  return least.eq(NO_WAY).select(0, least).atLeast(0);
}

export const countSteps = ludeme({
  name: "count Steps",
  returns: t.int,
  doc: "The fewest steps from a site to another, or to the nearest of a region; 0 if there is no way. With a `step`, only the steps that it allows are taken, and having no way gives Infinity.",
  params: { ...measure, from: t.int, to: either({ site: t.int, region: t.region }) },
  features,
  concepts: ["Distance"],
  examples: [
    { lud: "(count Steps Orthogonal 0 15)", gives: "6" },
    {
      lud: "(count Steps (step Orthogonal (to if:(is Empty (to)))) 0 2)",
      given: { start: '(place "Disc1" 1)' },
      gives: "4",
    },
  ],
  lower(g, { type = g.board.use, relation, step, newRotation, from, to }) {
    const count = g.board.count(type);
    const site = ir.hold(from(g));
    const single = to.site && ir.hold(to.site(g));
    const given = single ? g.regions.single(single) : regionOf(g, to).settled();
    const targets = given.intersection(g.regions.run(0, count));
    const origin = site.within(0, count - 1);
    if (!step) {
      const measured = relationMeasured(g, relation);
      const isPair = single && single.constant === undefined;
      return ir.choose(
        site.below(count).and(isPair ? single.below(count) : 1),
        () =>
          isPair
            ? distancesFrom(g, type, measured, origin)(single).atLeast(0)
            : nearest(g, type, measured, origin, targets),
        () => 0,
      );
    }
    return ir.search(NO_WAY, (answer) => {
      ir.when(site.lt(0).or(given.isEmpty()).or(targets.has(site)), () => answer(0));
      ir.when(site.below(count), () => answer(stepsToNearest(g, { type, step, newRotation }, origin, targets)));
    });
  },
});

/** Ludii seeks the greatest distance by adding one at each site that exceeds it, and so can fall short. */
export const reachInLudii = (distances: readonly number[]) =>
  distances.reduce((most, steps) => (steps > most ? most + 1 : most), 0);

/** Whether to lose the outer rings as Ludii does. On a large board only the last two sites are tried for the note. */
function losesOuterRings(g: Scope, type: SiteUse, relation: Relation, from: Expr, max: Expr): boolean {
  const count = g.board.count(type);
  const firstLost = g.rt.memo(`first lost ring ${type} ${relation} ${from.constant}`, () => {
    const all = Array.from({ length: count }, (_, site) => site);
    const origins =
      from.constant === undefined
        ? count <= SMALL_BOARD
          ? all
          : all.slice(-2)
        : all.filter((site) => site === from.constant);
    return origins.reduce((first, site) => {
      const distances = g.board.topology.distancesFrom(type, [site], relation);
      const reach = reachInLudii(distances);
      return distances.some((steps) => steps > reach) ? Math.min(first, reach + 1) : first;
    }, Number.POSITIVE_INFINITY);
  });
  if (max.max < firstLost) return g.rt.options.asLudii ?? false;
  return g.rt.followsBug("quirk/outer-rings", "from some sites, Ludii leaves out those that are farthest away");
}

function rings(g: Scope, type: SiteUse, relation: Relation, from: Expr, min: Expr, max: Expr): Region {
  const { board } = g;
  const count = board.count(type);
  const [least, most] = [min.constant, max.constant];
  const isCut = losesOuterRings(g, type, relation, from, max);
  if (least !== undefined && most !== undefined && (count <= SMALL_BOARD || from.constant !== undefined)) {
    const of = (site: number) => {
      const distances = board.topology.distancesFrom(type, [site], relation);
      const limit = isCut ? Math.min(most, reachInLudii(distances)) : most;
      return least < 0 ? [] : distances.flatMap((steps, to) => (steps >= least && steps <= limit ? [to] : []));
    };
    return reachedFrom(g, { name: `rings ${relation} ${least} ${most}`, type, of }, from);
  }
  return sitesWithin(g, { type, relation, isCut }, from, min, max);
}

/** How distances are measured. With `isCut`, the outer rings are lost as in Ludii. */
interface Metric {
  readonly type: SiteUse;
  readonly relation: Relation;
  readonly isCut: boolean;
}

/** The sites whose distance from a site lies in a range that is known only in play. */
export const sitesWithin = overridable(
  (g: Scope, { type, relation, isCut }: Metric, from: Expr, min: Expr, max: Expr): Region => {
    const { board, regions } = g;
    const count = board.count(type);
    const fill = (add: (site: Expr) => void) => {
      const stepsTo = distancesFrom(g, type, relation, from.within(0, count - 1));
      const reach = ir.variable(isCut ? 0 : count);
      if (isCut) ir.range(0, count, (site) => reach.increment(stepsTo(site).gt(reach)));
      const limit = max.atMost(reach);
      ir.range(0, count, (site) => {
        const steps = ir.pin(stepsTo(site));
        ir.when(steps.ge(min).and(steps.le(limit)), () => add(site));
      });
    };
    return regions.build(
      (found) => ir.when(from.below(count).and(min.ge(0)), () => fill((site) => found.add(site))),
      count,
    );
  },
);

export const sitesDistance = ludeme({
  name: "sites Distance",
  returns: t.region,
  doc: "The sites whose `distance` in steps `from` a site lies in a range. With a `step`, only the steps that it allows are taken.",
  params: { ...measure, from: named(t.int), distance: t.range },
  features,
  concepts: ["Distance"],
  examples: [{ lud: "(sites Distance Orthogonal from:0 (exact 2))", gives: "{2 5 8}" }],
  lower(g, { type = g.board.use, relation, step, newRotation, from, distance }) {
    const count = g.board.count(type);
    const site = ir.hold(from(g));
    const range = distance(g);
    const [lowest, max] = [ir.hold(range.min), ir.hold(range.max)];
    const bug = "in Ludii a range with no lower bound, such as (max 3), gives no sites";
    const mayBeNegative = lowest.max < 0 ? g.rt.followsBug("distance-below-zero", bug) : g.rt.options.asLudii;
    const min = mayBeNegative ? lowest : lowest.atLeast(0);
    if (!step) return rings(g, type, relationMeasured(g, relation), site, min, max);
    return g.regions.build(
      (found) =>
        ir.when(site.below(count).and(min.ge(0)), () =>
          roam(g, { type, step, newRotation }, site.within(0, count - 1), max, (sites, steps) =>
            ir.when(steps.ge(min), () => (sites.only ? found.add(sites.only) : found.addAll(sites))),
          ),
        ),
      count,
    );
  },
});
