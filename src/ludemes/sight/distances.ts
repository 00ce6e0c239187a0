import type { Relation } from "../../board/directions.js";
import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import { SMALL_BOARD } from "../../runtime/board.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { either, named, opt } from "../signature.js";
import * as t from "../types.js";
import { distancesFrom, measuresBy, relationMeasured } from "./distance-table.js";
import { roam } from "./roaming.js";
import { reachedFrom } from "./spread.js";

const INFINITY = 1_000_000_000;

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
  const least = ir.variable(INFINITY);
  targets.forEach((to) => least.set(least.atMost(stepsTo(to))));
  return least.eq(INFINITY).select(0, least).atLeast(0);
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
    return ir.search(INFINITY, (answer) => {
      ir.when(site.lt(0).or(given.isEmpty()).or(targets.has(site)), () => answer(0));
      ir.when(site.below(count), () =>
        roam(g, { type, step, newRotation }, origin, INFINITY, (next, steps) =>
          ir.when(targets.has(next), () => answer(steps)),
        ),
      );
    });
  },
});

function rings(g: Scope, type: SiteUse, relation: Relation, from: Expr, min: Expr, max: Expr): Region {
  const { board, regions } = g;
  const count = board.count(type);
  const [least, most] = [min.constant, max.constant];
  if (least !== undefined && most !== undefined && (count <= SMALL_BOARD || from.constant !== undefined)) {
    const of = (site: number) =>
      least < 0 || most < 0
        ? []
        : board.topology
            .rings(type, site, relation)
            .slice(least, most + 1)
            .flat();
    return reachedFrom(g, { name: `rings ${relation} ${least} ${most}`, type, of }, from);
  }
  const fill = (add: (site: Expr) => void) => {
    const stepsTo = distancesFrom(g, type, relation, from.within(0, count - 1));
    // Ludii's outermost ring: see `Topology.rings`.
    const reach = ir.variable(0);
    ir.range(0, count, (site) => reach.increment(stepsTo(site).gt(reach)));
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
}

export const sitesDistance = ludeme({
  name: "sites Distance",
  returns: t.region,
  doc: "The sites whose `distance` in steps `from` a site lies in a range, which must not begin below 0. With a `step`, only the steps that it allows are taken.",
  params: { ...measure, from: named(t.int), distance: t.range },
  features,
  concepts: ["Distance"],
  examples: [{ lud: "(sites Distance Orthogonal from:0 (exact 2))", gives: "{2 5 8}" }],
  lower(g, { type = g.board.use, relation, step, newRotation, from, distance }) {
    const count = g.board.count(type);
    const site = ir.hold(from(g));
    const range = distance(g);
    const [min, max] = [ir.hold(range.min), ir.hold(range.max)];
    if (min.max < 0)
      g.rt.quirk("distance-below-zero", "in Ludii a range with no lower bound, such as (max 3), gives no sites");
    if (!step) return rings(g, type, relationMeasured(g, relation), site, min, max);
    return g.regions.build(
      (found) =>
        ir.when(site.below(count).and(min.ge(0)), () =>
          roam(g, { type, step, newRotation }, site.within(0, count - 1), max, (next, steps) =>
            ir.when(steps.ge(min), () => found.add(next)),
          ),
        ),
      count,
    );
  },
});
