/** Incremental connectivity: what was learnt of the groups at earlier moves spares most floods. */
import { type Expr, ir, Table } from "../../ir/index.js";
import { countGoals, type Goal, meets, reachesGoals } from "../../ludemes/index.js";
import { type Links, ownedBy } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { fitsRegisters } from "./bit-flood.js";
import { MOST_MARKS, marksOfGroup } from "./group-marks.js";
import { isSymmetric, Neighbours } from "./neighbours.js";
import { joinedTo } from "./reach.js";

export const INCREMENTAL_CONNECTIVITY = new FastPath("connections grow from move to move");

const FEW_GOALS = 4;
const MOST_NEIGHBOURS = 16;

/**
 * What the groups that were found before say of whether the one at `site` reaches `needed` goals: 1, 0, or -1 if it
 * must be flooded.
 */
function recalled(links: Links, goals: readonly Goal[], needed: Expr, owner: Expr, site: Expr): Expr {
  const { g, count } = links;
  const byOwner = Array.from({ length: g.equipment.players + 2 }, (_, player) =>
    goals
      .filter((goal) => (goal.owner ?? player) === player && goal.region.fixed?.length !== 0)
      .map(({ region }) => (region.fixed ?? []).filter((one) => one < count)),
  );
  const most = Math.max(...byOwner.map((own) => own.length));
  const obstacle =
    (g.pieces.stacked && "the game has stacks") ||
    (goals.some(({ region }) => !region.fixed) && "the regions to connect can change") ||
    (most > MOST_MARKS && "there are too many regions to connect") ||
    ((!isSymmetric(links) || Neighbours.of(links).degree > MOST_NEIGHBOURS) && "the links are one-way, or too many");
  if (!(obstacle ? INCREMENTAL_CONNECTIVITY.decline(g.rt, obstacle) : INCREMENTAL_CONNECTIVITY.take(g.rt)))
    return ir.int(-1);
  const name = byOwner.map((own) => own.join(" ")).join(";");

  // A group that must reach every goal is among the pieces joined to the first, and those then reach them all.
  if (most >= 2 && most <= FEW_GOALS && fitsRegisters(links) && (needed.constant ?? most) === most) {
    const goal = (place: number) => (who: Expr) =>
      g.regions.lookup(`goal ${place} of ${name}`, byOwner.length, (player) => byOwner[player][place] ?? [], who);
    return ir.choose(
      needed.lt(most),
      () => -1,
      () => {
        const joined = joinedTo(links, name, goal(0), owner, site);
        let isPossible = joined.has(site);
        for (let place = 1; place < most; place++) isPossible = isPossible.and(meets(joined)(goal(place)(owner)));
        return isPossible.negate();
      },
    );
  }
  const marks = new Array<number>(count * byOwner.length).fill(0);
  for (const [player, own] of byOwner.entries())
    for (const [bit, sites] of own.entries()) for (const one of sites) marks[player * count + one] |= 1 << bit;
  const found = marksOfGroup(links, name, new Table(marks), owner, site);
  return found.lt(0).select(-1, found.popcount().ge(needed));
}

export const incrementalConnectivity = override(reachesGoals, (plain, links, goals, needed, owner, site) => {
  const known = recalled(links, goals, needed, owner, site);
  // No group reaches more goals than all of its owner's pieces do.
  const mayReach = () => countGoals(goals, owner, meets(ownedBy(links, owner))).ge(needed);
  return ir.choose(
    known.ge(0),
    () => known.within(0, 1),
    () => ir.all(mayReach, () => plain(links, goals, needed, owner, site)),
  );
});
