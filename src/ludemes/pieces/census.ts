/** Counting pieces by owner and name. */

import { type Expr, ir, Table } from "../../ir/index.js";
import type { BoolCode, Region, Scope } from "../../runtime/index.js";
import { Dominoes, Ghosts, LevelLeak, overridable } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { byRole, whoOf } from "../roles.js";
import { type Args, named, opt } from "../signature.js";
import * as t from "../types.js";
import { TOWER, TWO_DISCS } from "./scenes.js";
import { holdingKinds, kindsLike, type Owners, onBoard, ownedBy, ownersNamed } from "./selection.js";

const WHICH = {
  type: opt(t.siteType),
  role: opt(byRole),
  of: opt(named(t.int)),
  name: opt(t.string),
  in: opt(named(t.region)),
};
type Which = Args<typeof WHICH>;

const ownersIn = (g: Scope, { role, of }: Which) => ownersNamed(g, role ?? (of ? { number: of } : whoOf("All")));

/** The sites that hold such a piece. Naming a site type leaves out the hands. */
export function sitesHolding(g: Scope, a: Which, owners: Owners): Region {
  const type = a.type ?? g.board.use;
  const held = a.name === undefined ? ownedBy(g, type, owners) : holdingKinds(g, type, kindsLike(g, a.name), owners);
  const placed = a.type ? onBoard(g, type, held) : held;
  // A pile whose site records no owner counts only for a role that takes in Neutral as well.
  const sites = g.rt.has("ownerless piles")
    ? g.regions.choose(
        owners.mask.and(1),
        () => placed,
        () => placed.difference(g.pieces.holding("who", type, 0)),
      )
    : placed;
  return a.in ? sites.intersection(a.in(g)) : sites;
}

function countInStack(g: Scope, a: Which & { if?: BoolCode }, site: Expr, owners: Owners): Expr {
  const place = g.pieces.at(a.type, site);
  const kinds = a.name === undefined ? undefined : kindsLike(g, a.name);
  const isNamed =
    kinds &&
    new Table(
      g.equipment.pieces.map((kind) => Number(kinds.includes(kind))),
      0,
    );
  const [count, present] = [ir.variable(0), ir.variable(0)];
  ir.range(0, place.height(), (level) => {
    const owner = ir.int(1).shl(place.who(level)).and(owners.mask);
    present.set(present.or(owner));
    count.increment(
      ir.all(
        owner.ne(0),
        () => isNamed?.get(place.what(level)),
        () => a.if && g.use(LevelLeak).confined(() => a.if?.(g.with({ site, level }))),
      ),
    );
  });
  const bug = "Ludii counts a stack once for each of these players who has a piece in it";
  return !owners.only && g.rt.followsBug("quirk/mixed-stack", bug) ? count.mul(present.popcount()) : count;
}

/** How many such pieces the `owners` have. */
export const tally = overridable((g: Scope, a: Which & { if?: BoolCode }, owners: Owners) => {
  const { stacked, counted } = g.pieces;
  const sites = sitesHolding(g, a, owners);
  if (!stacked && !counted && !a.if) return sites.count();
  const total = ir.variable(0);
  sites.forEach((site) => {
    if (stacked) total.increment(countInStack(g, a, site, owners));
    else ir.when(a.if?.(g.with({ site })) ?? true, () => total.increment(g.pieces.at(a.type, site).height()));
  });
  return ir.hold(total);
});

export const countPieces = ludeme({
  name: "count Pieces",
  returns: t.int,
  doc: "How many pieces belong to a player, by default to anyone, on the board and in hands. They can be narrowed by a `name`, or by a part of one that is no name itself, by a region and by a condition on `(site)` and `(level)`.",
  params: { ...WHICH, if: opt(named(t.bool)) },
  atMostOne: [["role", "of"]],
  examples: [
    { lud: "(count Pieces)", given: TWO_DISCS, gives: "2" },
    { lud: '(count Pieces P2 "Disc")', given: TOWER, gives: "2" },
  ],
  lower: (g, a) => (a.name === "Bag" ? g.use(Dominoes).countInBag() : tally(g, a, ownersIn(g, a))),
});

export const noPieces = ludeme({
  name: "no Pieces",
  returns: t.bool,
  doc: "Whether a player, by default anyone, has no piece on the board or in a hand. They can be narrowed by a `name`, or by a part of one that is no name itself, and by a region.",
  params: WHICH,
  atMostOne: [["role", "of"]],
  examples: [{ lud: "(no Pieces P2 in:(sites Bottom))", given: TWO_DISCS, gives: "true" }],
  lower(g, a) {
    const owners = ownersIn(g, a);
    const ghosts = g.use(Ghosts);
    const none = sitesHolding(g, a, owners).isEmpty();
    // An empty site reads as Neutral's and has no name, so only such a question can mistake a ghost for a piece.
    if (
      !ghosts.possible ||
      g.pieces.stacked ||
      a.name !== undefined ||
      owners.only ||
      owners.mask.and(1).constant === 0
    )
      return none;
    return ir.all(none, () => {
      const haunted = ghosts.sites(g.equipment.pieces.slice(1), owners.mask).difference(g.pieces.occupied(g.board.use));
      return owners.mask
        .and(1)
        .not()
        .or((a.in ? haunted.intersection(a.in(g)) : haunted).isEmpty());
    });
  },
});
