/** All the groups on the board. */
import { type Bool, type Expr, ir, type Loop } from "../../ir/index.js";
import type { BoolCode, IntList, MovesCode, Region, Scope } from "../../runtime/index.js";
import {
  buildList,
  eachUnclaimed,
  flood,
  floodWithin,
  isCovered,
  isStepVisible,
  Links,
  overridable,
  ownedBy,
  SiteSet,
} from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { countingLudeme } from "../counting.js";
import { movesLudeme } from "../moves.js";
import { byRole, ownersOf, roleOrPlayer } from "../roles.js";
import { sitesMeeting } from "../sieve.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { directions, discs, namedBool, namedInt, pile, type, valueOr } from "./arguments.js";

const occupied = ({ g, type, sites }: Links): Region => g.pieces.occupied(type).intersection(sites);

const membersOf = (links: Links, condition?: BoolCode): Region =>
  condition ? sitesMeeting(links.g, links.sites, condition, "to") : occupied(links);

/** Finds groups. Where `seenOnly` holds, covered pieces are no members, and links that pieces lie across do not join. */
function groupsAmong(links: Links, all: Region, seenOnly: Expr): { members: Region; groupOf(seed: Expr): Region } {
  const { g, type } = links;
  const members = g.regions.choose(
    seenOnly,
    () => all.filter((site) => isCovered(g, type, site).not()),
    () => all,
  );
  const isLinked = (site: Expr, member: Expr) => ir.all(members.has(site), () => isStepVisible(g, type, member, site));
  const groupOf = (seed: Expr) =>
    g.regions.choose(
      seenOnly,
      () => flood(links, seed, isLinked).region,
      () => floodWithin(links, seed, members),
    );
  return { members, groupOf };
}

/** Like `flood` by a condition, under the same proviso. */
function floodSeen(links: Links, seed: Expr, seenOnly: Expr, joins: (site: Expr) => Bool): Region {
  const { g, type } = links;
  const isHidden = ir.all(seenOnly, () => isCovered(g, type, seed));
  const isSeen = (member: Expr, site: Expr) => ir.any(seenOnly.not(), () => isStepVisible(g, type, member, site));
  return flood(links, isHidden.select(-1, seed), (site, member) => ir.all(joins(site), () => isSeen(member, site)))
    .region;
}

const census = { type, directions, through: opt(t.region), if: namedBool, min: namedInt, isVisible: namedBool };
const THREE_GROUPS = discs("0 1 2 12", "15");
/** The second player's two balls lie across the link between the first player's. */
const BRIDGED = pile("1 6", "3 4");

export const countGroups = countingLudeme({
  name: "count Groups",
  doc: "How many groups of at least `min` sites there are, or how many of them reach into the region `through`. Members meet `if` as `(to)`; by default any piece is one. With `isVisible`, only links that show from above count.",
  params: census,
  concepts: ["Group"],
  examples: [
    { lud: "(count Groups)", given: THREE_GROUPS, gives: "3" },
    { lud: "(count Groups (sites Left))", given: THREE_GROUPS, gives: "2" },
    { lud: "(count Groups if:(= 1 (who at:(to))) isVisible:True)", given: BRIDGED, gives: "2" },
  ],
  count(g, a, enough) {
    const links = new Links(g, a.type, a.directions);
    const least = valueOr(g, a.min, 0);
    const bug = "Ludii's (count Groups) ignores a region and `isVisible:`";
    const { through, isVisible }: Partial<typeof a> =
      (a.through || a.isVisible) && g.rt.followsBug("quirk/groups-through", bug) ? {} : a;
    const { members, groupOf } = groupsAmong(links, membersOf(links, a.if), valueOr(g, isVisible, false));
    const count = ir.variable(0);
    eachUnclaimed(g, through ? members.intersection(through(g)) : members, (seed, loop) => {
      if (enough && !a.min)
        ir.when(count.eq(enough - 1), () => {
          count.increment();
          loop.break();
        });
      const group = groupOf(seed);
      count.increment(least.constant === 0 ? 1 : group.count().ge(least));
      return group;
    });
    return count.within(0, links.count);
  },
});

export const countSizeBiggestGroup = ludeme({
  name: "count SizeBiggestGroup",
  aliases: ["countSizeBiggestGroup"],
  returns: t.int,
  doc: "The size of the largest group, or of the largest that reaches into the region `through`. Members meet `if` as `(to)`; by default any piece is one. With `isVisible`, only links that show from above count.",
  params: census,
  concepts: ["Group"],
  examples: [
    { lud: "(count SizeBiggestGroup)", given: THREE_GROUPS, gives: "3" },
    { lud: "(count SizeBiggestGroup (sites Top))", given: THREE_GROUPS, gives: "1" },
    { lud: "(count SizeBiggestGroup (sites Left))", given: THREE_GROUPS, gives: "3" },
  ],
  lower(g, a) {
    const links = new Links(g, a.type, a.directions);
    const seenOnly = valueOr(g, a.isVisible, false);
    const { members, groupOf } = groupsAmong(links, membersOf(links, a.if), seenOnly);
    const largest = ir.variable(0);
    eachUnclaimed(g, a.through ? members.intersection(a.through(g)) : members, (seed) => {
      const group = groupOf(seed);
      largest.set(largest.atLeast(group.count()));
      return group;
    });
    return largest.within(0, links.count);
  },
});

/** Tries the pieces of some owners as seeds, owner by owner, passing over those in a group that `body` has returned. */
function eachSeed(
  links: Links,
  first: Expr,
  last: Expr,
  body: (seed: Expr, loop: Loop) => Region,
  sites = links.sites,
): void {
  const { g, type } = links;
  const claimed = g.regions.set();
  ir.range(first, last.add(1), (owner, loop) =>
    g.pieces
      .holding("who", type, owner)
      .intersection(sites)
      .forEach((seed, inner) =>
        ir.unless(claimed.has(seed), () => claimed.addAll(body(seed, { ...inner, break: loop.break }))),
      ),
  );
}

/** The condition sees the lowest site of the group as `(from)`. */
function sizesMeeting(links: Links, condition: BoolCode, least: Expr, seenOnly: Expr): IntList {
  const { g } = links;
  const claimed = g.regions.set();
  return buildList(g.rt, (push) =>
    links.sites.forEach((from) => {
      const joins = (to: Expr) => ir.all(claimed.has(to).not(), () => condition(g.with({ from, to })));
      ir.when(joins(from), () => {
        const group = floodSeen(links, from, seenOnly, joins);
        const size = group.count();
        claimed.addAll(group);
        ir.when(size.ge(least.atLeast(1)), () => push(size));
      });
    }),
  );
}

export const sizesGroup = ludeme({
  name: "sizes Group",
  returns: t.ints,
  doc: "The size of each group of at least `min` sites: of one player's pieces, of the sites that meet `if` as `(to)`, or by default of all pieces together. With `isVisible`, only links that show from above count.",
  params: { type, directions, role: opt(byRole), of: namedInt, if: namedBool, min: namedInt, isVisible: namedBool },
  atMostOne: [["role", "of", "if"]],
  concepts: ["Group"],
  examples: [
    { lud: "(sizes Group P1)", given: THREE_GROUPS, gives: "{3 1}" },
    { lud: "(sizes Group P1 isVisible:True)", given: BRIDGED, gives: "{1 1}" },
    { lud: "(sizes Group P1 isVisible:True)", given: pile("1 6", "7"), gives: "{1}" },
    { lud: "(sizes Group if:(= 1 (who at:(to))) isVisible:True)", given: BRIDGED, gives: "{1 1}" },
  ],
  lower(g, a) {
    const links = new Links(g, a.type, a.directions);
    const { players } = g.equipment;
    const seenOnly = valueOr(g, a.isVisible, false);
    const bug = "with `if:`, Ludii finds only groups that hold a Shared piece";
    if (a.if && !g.rt.followsBug("quirk/sizes-if", bug))
      return sizesMeeting(links, a.if, valueOr(g, a.min, 0), seenOnly);
    const ofAll = a.role ? a.role.role === "All" || a.role.role === "Shared" : !a.of && !a.if;
    const owner = valueOr(g, a.of ?? a.role?.number, players + 1);
    const least = valueOr(g, a.min, 0);
    const { members, groupOf: amongMembers } = groupsAmong(
      links,
      ofAll ? occupied(links) : ownedBy(links, owner),
      seenOnly,
    );
    const groupOf = (seed: Expr, condition?: BoolCode) => {
      if (!condition)
        return g.regions.choose(
          members.has(seed),
          () => amongMembers(seed),
          () => g.regions.fixed([]),
        );
      const inner = g.with({ from: seed });
      return floodSeen(links, ir.hold(condition(inner).select(seed, -1)), seenOnly, (site) =>
        condition(inner.with({ to: site })),
      );
    };
    return buildList(g.rt, (push) =>
      eachSeed(links, ofAll ? ir.int(1) : owner, ofAll ? ir.int(players) : owner, (seed) => {
        const group = groupOf(seed, a.if);
        const size = group.count();
        ir.when(size.ge(least.atLeast(1)), () => push(size));
        return group;
      }),
    );
  },
});

/** What the members of groups meet, and the test or the moves for each group. */
export type GroupRules = { readonly condition: BoolCode | undefined } & (
  | { readonly test: BoolCode }
  | { readonly moves: MovesCode }
);

/** The group of a seed, which is empty if the seed is no member, and the last site that the search tried. */
export const searchGroup = overridable(
  (links: Links, { condition }: GroupRules, seed: Expr): { group: SiteSet; tried: Expr } => {
    const { g, type } = links;
    const { mover } = g;
    const tried = ir.variable(seed);
    const belongs = (site: Expr): Bool => {
      tried.set(site);
      return condition?.(g.with({ from: seed, to: site })) ?? g.pieces.at(type, site).who().eq(mover);
    };
    const { address } = flood(links, ir.int(belongs(seed)).select(seed, -1), belongs);
    return { group: new SiteSet(g.regions, address, Math.max(links.count, 1)), tried };
  },
);

/** The sites that are tried as seeds. */
export const seedsOfGroups = overridable((links: Links, _rules: GroupRules): Region => links.sites);

/**
 * Visits the mover's groups, or with a condition all groups that have a piece in them. `(sites)` is the group and
 * `(from)` its first site; `(to)` is the last site that the search tried.
 */
function eachGroup(links: Links, rules: GroupRules, body: (inner: Scope) => void): void {
  const { g } = links;
  const { mover } = g;
  const [first, last] = rules.condition ? [ir.int(0), ir.int(g.equipment.players + 1)] : [mover, mover];
  const visit = (seed: Expr) => {
    const { group, tried } = searchGroup(links, rules, seed);
    const inner = g.with({ from: seed, to: tried, region: group.address });
    ir.when(group.has(seed), () => body(inner));
    return group.region;
  };
  eachSeed(links, first, last, visit, seedsOfGroups(links, rules));
}

export const allGroups = ludeme({
  name: "all Groups",
  returns: t.bool,
  doc: "Whether every group, as `(sites)`, meets `if`. The groups are the mover's, or those whose members meet `of` as `(to)`.",
  params: { type, directions, of: namedBool, if: named(t.bool) },
  concepts: ["Group"],
  examples: [{ lud: "(all Groups if:(< 1 (count Sites in:(sites))))", given: THREE_GROUPS, gives: "false" }],
  lower: (g, a) =>
    ir.search(true, (answer) =>
      eachGroup(new Links(g, a.type, a.directions), { condition: a.of, test: a.if }, (inner) =>
        ir.unless(a.if(inner), () => answer(false)),
      ),
    ),
});

export const forEachGroup = movesLudeme({
  name: "forEach Group",
  doc: "The moves of a rule for each group, which it sees as `(sites)`. The groups are the mover's, or those whose members meet `if` as `(to)`.",
  params: { type, directions, if: namedBool, moves: t.moves },
  concepts: ["Group"],
  examples: [{ lud: "(forEach Group (move Remove (from)))", given: THREE_GROUPS, gives: "xA1 xA4" }],
  lower: (g, a, out) =>
    eachGroup(new Links(g, a.type, a.directions), { condition: a.if, moves: a.moves }, (inner) => a.moves(inner, out)),
});

export const sizeTerritory = ludeme({
  name: "size Territory",
  returns: t.int,
  doc: "How many empty sites lie in areas that touch no pieces but this player's.",
  params: { type, who: roleOrPlayer, direction: opt(t.absoluteDirection) },
  concepts: ["Territory"],
  examples: [{ lud: "(size Territory P1 Orthogonal)", given: discs("4 5 6 7", "15"), gives: "4" }],
  lower(g, a) {
    const links = new Links(g, a.type, a.direction);
    const owners = ownersOf(g, a.who);
    const empty = g.pieces.empty(links.type);
    const total = ir.variable(0);
    eachUnclaimed(g, empty, (seed) => {
      const bordering = ir.variable(0);
      const area = flood(links, seed, (site) => {
        const place = g.pieces.at(links.type, site);
        const isEmpty = place.isEmpty();
        bordering.set(bordering.or(isEmpty.not().shl(place.who())));
        return isEmpty;
      });
      ir.unless(bordering.and(owners.invert()), () => total.increment(area.size));
      return area.region;
    });
    return total.within(0, links.count);
  },
});
