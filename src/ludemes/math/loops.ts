/** Rules of moves that are tried once for each site, number, player or team. */

import { ir } from "../../ir/index.js";
import type { MovesCode, RegionCode, Scope, Sink } from "../../runtime/index.js";
import { hasMove, overridable } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import type { Example } from "../example.js";
import { movesLudeme } from "../moves.js";
import { eachListedPlayer, eachTeam } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

const offering = (lud: string, gives: string, start?: string): Example[] => [
  { lud, given: { play: "#", ...(start && { start }) }, shows: "legal", gives },
];

/** Offers the moves of a rule for each site of a set. */
export const offerAtEachSite = overridable((g: Scope, sites: RegionCode, moves: MovesCode, out: Sink) =>
  sites(g).forEach((site) => moves(g.with({ site, to: site }), out)),
);

export const forEachSite = ludeme({
  name: "forEach Site",
  returns: t.moves,
  doc: "The moves of a rule for each site of a set, which it sees as `(site)` and `(to)`. If there are none, those of `noMoveYet`, which get no consequence.",
  params: { sites: t.region, moves: t.moves, noMoveYet: opt(named(t.moves)), then: opt(t.then) },
  examples: [
    ...offering("(forEach Site (sites {0 1}) (move Add (to (site))))", "Disc1@A1 Disc1@B1"),
    ...offering("(forEach Site (sites {0 1}) (move Remove (site)) noMoveYet:(move Add (to (site))))", "Disc1@B1"),
  ],
  lower(g, { sites, moves, noMoveYet, then }, given) {
    const out = given.with({ shallow: undefined });
    const sink = out.followedBy(then);
    if (!noMoveYet) return offerAtEachSite(g, sites, moves, sink);
    const region = sites(g);
    // The fallback sees the last site that was tried.
    const [site, to] = [g.get("site"), g.to].map(ir.variable);
    const each: MovesCode = (_, inner) =>
      region.forEach((reached) => {
        site.set(reached);
        to.set(reached);
        moves(g.with({ site, to }), inner);
      });
    const offered = sink.offersAny((inner) => each(g, inner));
    // A search for a move to one site passes over moves to others, which still rule out the fallback.
    const found = out.mode.aimed ? hasMove(g, each) : offered;
    ir.unless(found, () => noMoveYet(g.with({ site, to }), out));
  },
});

export const forEachValue = [
  movesLudeme({
    name: "forEach Value",
    doc: "The moves of a rule for each number of a list, which it sees as `(value)`.",
    params: { values: t.ints, moves: t.moves },
    examples: offering("(forEach Value (array {0 2}) (move Add (to (value))))", "Disc1@A1 Disc1@C1"),
    lower: (g, { values, moves }, out) => values(g).forEach((value) => moves(g.with({ value }), out)),
  }),
  movesLudeme({
    name: "forEach Value",
    doc: "The moves of a rule for each number from `min` to `max`, which it sees as `(value)`.",
    params: { min: named(t.int), max: named(t.int), moves: t.moves },
    examples: offering("(forEach Value min:1 max:2 (move Add (to (value))))", "Disc1@B1 Disc1@C1"),
    lower(g, { min, max, moves }, out) {
      const first = ir.hold(min(g));
      const last = ir.hold(max(g)).atMost(2 ** 31 - 2);
      ir.range(first, last.add(1), (value) => {
        g.rt.spend();
        moves(g.with({ value }), out);
      });
    },
  }),
] as const;

export const forEachPlayer = [
  movesLudeme({
    name: "forEach Player",
    doc: "The moves of a rule for each player, even one who is out, whom it sees as `(player)`.",
    dropsThen: true,
    params: { moves: t.moves },
    examples: offering("(forEach Player (move Add (to (player))))", "Disc1@B1 Disc1@C1"),
    lower: (g, { moves }, out) => ir.range(1, g.equipment.players + 1, (player) => moves(g.with({ player }), out)),
  }),
  movesLudeme({
    name: "forEach",
    doc: "The moves of a rule for each player of a list, whom it sees as `(player)`.",
    dropsThen: true,
    params: { players: t.ints, moves: t.moves },
    examples: offering("(forEach (array {2 9}) (move Add (to (player))))", "Disc1@C1"),
    lower: (g, { players, moves }, out) => eachListedPlayer(g, players, (inner) => moves(inner, out)),
  }),
];

export const forEachTeam = movesLudeme({
  name: "forEach Team",
  doc: "The moves of a rule for each team, whose players it sees as `(team)`.",
  params: { moves: t.moves },
  examples: offering("(forEach Team (move Add (to (size Array (team)))))", "Disc1@C1", "(set Team 1 {P1 P2})"),
  lower: (g, { moves }, out) => eachTeam(g, (inner) => moves(inner, out)),
});
