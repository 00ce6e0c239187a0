/** Groups that join regions of the board. */

import { type Expr, ir, Table } from "../../ir/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { eachUnclaimed, floodWithin, Links, overridable, ownedBy, REGION_FAMILIES } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { regionsOfFamily } from "../geometry/families.js";
import { byRole } from "../roles.js";
import { type Args, either, list, opt, words } from "../signature.js";
import * as t from "../types.js";
import { directions, discs, namedInt, siteOrLast, type } from "./arguments.js";

const params = {
  number: opt(t.int),
  type,
  at: namedInt,
  directions,
  goals: either({ regions: list(t.region), role: byRole, family: words("family of regions", REGION_FAMILIES) }),
};

/** A region to reach. With an owner, it is a goal only when that player is asked about. */
export interface Goal {
  readonly region: Region;
  readonly owner?: number;
}

function goalsOf(g: Scope, { regions, family }: Args<typeof params>["goals"], player: Expr): Goal[] {
  if (regions) return regions.map((region) => ({ region: region(g) }));
  if (family) return regionsOfFamily(g.equipment, family).map((sites) => ({ region: g.regions.fixed(sites) }));
  return g.equipment.regions
    .filter(({ owner }) => player.eq(owner).constant !== 0)
    .flatMap(({ owner, parts }) => parts.map((part) => ({ owner, region: part(g) })));
}

export function countGoals(goals: readonly Goal[], player: Expr, test: (region: Region) => Expr): Expr {
  const counts = ({ owner, region }: Goal) => (owner === undefined ? test(region) : player.eq(owner).and(test(region)));
  return goals.reduce((total, goal) => total.add(counts(goal)), ir.int(0));
}

function numberOfGoals(g: Scope, goals: readonly Goal[], player: Expr): Expr {
  const count = (who: number) => goals.filter(({ owner = who }) => owner === who).length;
  const counts = Array.from({ length: g.equipment.players + 2 }, (_, who) => count(who));
  return ir.pin(g.rt.memo(`goals ${counts} ${count(-1)}`, () => new Table(counts, count(-1))).get(player));
}

export const meets = (group: Region) => (region: Region) =>
  region.fixed?.length === 0 ? ir.int(0) : region.intersection(group).isEmpty().not();

/** Whether the group at `site`, whose piece is the `owner`'s, reaches `needed` of that player's goals. */
export const reachesGoals = overridable(
  (links: Links, goals: readonly Goal[], needed: Expr, owner: Expr, site: Expr): Expr =>
    countGoals(goals, owner, meets(floodWithin(links, site, ownedBy(links, owner)))).ge(needed),
);

export const isConnected = ludeme({
  name: "is Connected",
  returns: t.bool,
  doc: "Whether the group of one player's pieces `at` a site, by default the end of the last move, reaches all of some regions, or `number` of them. A role stands for the regions declared for that player, whose group it must be.",
  params,
  concepts: ["Connection"],
  examples: [
    { lud: "(is Connected at:5 {(sites Top) (sites Bottom)})", given: discs("0 5 9 14"), gives: "true" },
    { lud: "(is Connected at:5 Orthogonal {(sites Top) (sites Bottom)})", given: discs("0 5 9 14"), gives: "false" },
    { lud: "(is Connected 2 at:5 Corners)", given: discs("0 5 10 15"), gives: "true" },
  ],
  lower(g, a) {
    const links = new Links(g, a.type, a.directions);
    const bug = "without a number Ludii asks for sixteen sides, so this is never true";
    const wantsEachSide = a.goals.family?.startsWith("Sides") && !a.number && !g.rt.followsBug("quirk/all-sides", bug);
    const given = siteOrLast(g, a.at);
    return ir.search(false, (answer) => {
      ir.unless(given.below(links.count), () => answer(false));
      const site = given.within(0, links.count - 1);
      const owner = g.pieces.at(links.type, site).who();
      ir.unless(owner, () => answer(false));
      const player = ir.hold(a.goals.role?.number(g) ?? owner);
      const goals = goalsOf(g, a.goals, player).filter(({ region }) => !wantsEachSide || region.fixed?.length);
      const total = numberOfGoals(g, goals, player);
      const needed = ir.hold(a.number?.(g) ?? total);
      ir.unless(total, () => answer(false));
      if (a.goals.role)
        ir.when(player.ne(owner), () => answer(countGoals(goals, player, (region) => region.has(site)).ge(needed)));

      answer(reachesGoals(links, goals, needed, owner, site));
    });
  },
});

export const isBlocked = ludeme({
  name: "is Blocked",
  returns: t.bool,
  doc: "Whether a player, by default the mover, can no longer connect the first of some regions to the others, or to `number` regions in all, even by filling every empty site.",
  params,
  concepts: ["Connection"],
  examples: [{ lud: "(is Blocked {(sites Top) (sites Bottom)})", given: discs("0", "4 5 6 7"), gives: "true" }],
  lower(g, a) {
    const links = new Links(g, a.type, a.directions);
    const player = ir.hold(a.goals.role?.number(g) ?? g.mover);
    const goals = goalsOf(g, a.goals, player).filter(({ region }) => !a.goals.family || region.fixed?.length);
    const firsts = goals.filter((goal, i) => goals.findIndex(({ owner }) => owner === goal.owner) === i);
    const others = goals.filter((goal) => !firsts.includes(goal));
    const origin = g.regions.build((set) => {
      for (const { owner, region } of firsts) ir.when(player.eq(owner ?? player), () => set.addAll(region));
    });
    const further = ir.hold(a.number?.(g) ?? numberOfGoals(g, goals, player)).sub(1);
    const open = ownedBy(links, player).union(g.pieces.empty(links.type)).settled();
    return ir.search(true, (answer) => {
      ir.when(further.eq(0), () => answer(origin.isEmpty()));
      eachUnclaimed(g, origin.intersection(open), (seed) => {
        const group = floodWithin(links, seed, open);
        const reaches = (sites: Region) => countGoals(others, player, meets(sites)).ge(further);
        // The site that the search starts from counts for the first region alone.
        ir.when(reaches(group.difference(g.regions.single(seed))), () => answer(false));
        return g.regions.choose(
          reaches(group),
          () => g.regions.fixed([]),
          () => group,
        );
      });
    });
  },
});
