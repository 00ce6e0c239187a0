/** Who is who: whose turn it is, and who is on whose side. */

import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { addSwap, LastMove, SIMULTANEOUS, setTeam } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { choiceLudeme, movesLudeme } from "../moves.js";
import { isOnMoversSide, numberOf, role, roleOrInt } from "../roles.js";
import { list, opt, words } from "../signature.js";
import { complementOf, type Preimage, type TruthSet, unionOf } from "../truth-sets.js";
import * as t from "../types.js";

const THREE = { players: "(players 3)" };

export const mover = ludeme({
  name: "mover",
  returns: t.int,
  doc: "The player whose turn it is.",
  params: {},
  examples: [{ lud: "(mover)", after: "Disc1@A1", gives: "2" }],
  lower: (g) => g.mover,
});

export const next = ludeme({
  name: "next",
  returns: t.int,
  doc: "The player who will make the next move.",
  params: {},
  examples: [{ lud: "(next)", gives: "2" }],
  lower: (g) => g.turn.player("next"),
});

export const prev = ludeme({
  name: "prev",
  returns: t.int,
  doc: "The player who made the move before this one, or 0 at the start. With `MoverLastTurn`, the last to move who is not the mover.",
  params: { which: opt(words("previous player", ["Mover", "MoverLastTurn"])) },
  examples: [
    { lud: "(prev)", after: "Disc1@A1", gives: "1" },
    {
      lud: "(prev MoverLastTurn)",
      given: { play: "(move Add (to (sites Empty)) (then (if (is Mover P2) (moveAgain))))" },
      after: "Disc1@A1 Disc2@B1 Disc2@C1",
      gives: "1",
    },
  ],
  lower(g, { which }) {
    if (which !== "MoverLastTurn") return g.turn.player("prev");
    const { mover: latest, formerMover } = g.use(LastMove);
    return latest.get().eq(g.mover).select(formerMover.get(), latest.get());
  },
});

interface PlayerTest {
  readonly word: string;
  readonly doc: string;
  readonly ofP2: boolean;
  holds(g: Scope, player: Expr): Expr;
  /** Its truth set, given the sites at which the number tested has each value. */
  sites?(g: Scope, where: Preimage): TruthSet | undefined;
}

const moversSites = (g: Scope, where: Preimage) => (where.ofPlayer ?? where.of)(() => g.mover);

function enemiesSites(g: Scope, where: Preimage): TruthSet | undefined {
  const { ofPlayer } = where;
  const other = (_: unknown, i: number) => ofPlayer?.(() => g.mover.eq(i + 1).select(-1, i + 1));
  const others = ofPlayer
    ? unionOf(Array.from({ length: g.turn.players + 1 }, other))
    : complementOf(g, unionOf([where.of(() => ir.int(0)), moversSites(g, where)]));
  return others && { ...others, exact: others.exact && !g.rt.has("teams") };
}

const TESTS: readonly PlayerTest[] = [
  {
    word: "Mover",
    doc: "Whether it is a player's turn.",
    ofP2: false,
    holds: (g, player) => player.eq(g.mover),
    sites: moversSites,
  },
  {
    word: "Next",
    doc: "Whether a player will make the next move.",
    ofP2: true,
    holds: (g, player) => player.eq(g.turn.player("next")),
    sites: (g, where) => where.of(() => g.turn.player("next")),
  },
  {
    word: "Prev",
    doc: "Whether a player made the move before this one.",
    ofP2: false,
    holds: (g, player) => player.eq(g.turn.player("prev")),
  },
  {
    word: "Active",
    doc: "Whether a player is still in the game.",
    ofP2: true,
    holds: (g, player) => g.turn.isActive(player),
  },
  {
    word: "Friend",
    doc: "Whether a player is the mover or in the mover's team.",
    ofP2: false,
    // While everyone moves at once, the mover is Shared, who is a friend to all.
    holds: (g, player) => isOnMoversSide(g, player).or(g.rt.has("teams") ? 0 : g.mover.gt(g.equipment.players)),
    sites: (g, where) => (g.rt.has("teams") || g.rt.has(SIMULTANEOUS) ? undefined : moversSites(g, where)),
  },
  {
    word: "Enemy",
    doc: "Whether an owner is neither Neutral nor on the mover's side. So Shared is an enemy.",
    ofP2: true,
    holds: (g, player) => player.ne(0).and(isOnMoversSide(g, player).not()),
    sites: enemiesSites,
  },
];

export const playerTests = TESTS.map(({ word, doc, ofP2, holds, sites }) =>
  ludeme({
    name: `is ${word}`,
    returns: t.bool,
    doc,
    params: { who: roleOrInt },
    examples: [{ lud: `(is ${word} P2)`, gives: String(ofP2) }],
    lower: (g, { who }) => holds(g, ir.hold(who.number(g))),
    truthSet(g, { who }, free) {
      const where = free.preimage(who.number);
      return where && sites?.(g, where);
    },
  }),
);
export const [isMover, isNext, isPrev, isActive, isFriend, isEnemy] = playerTests;

export const countPlayers = ludeme({
  name: "count Players",
  returns: t.int,
  doc: "How many players the game has.",
  params: { type: opt(t.siteType) },
  examples: [{ lud: "(count Players)", given: THREE, gives: "3" }],
  lower: (g) => ir.int(g.equipment.players),
});

export const countActive = ludeme({
  name: "count Active",
  returns: t.int,
  doc: "How many players are still in the game.",
  params: { type: opt(t.siteType) },
  examples: [
    {
      lud: "(count Active)",
      given: { ...THREE, end: "(if (is Mover P1) (result P1 Loss))" },
      after: "Disc1@A1",
      gives: "2",
    },
  ],
  lower: (g) => g.turn.active.get().popcount(),
});

export const formTeam = movesLudeme({
  name: "set Team",
  doc: "Puts players in the team with a number.",
  params: { team: t.int, members: list(role) },
  features: ["teams"],
  concepts: ["Team"],
  examples: [
    {
      lud: "(set Team 1 {P1 P3})",
      given: { ...THREE, play: "(move Pass (then #))" },
      after: "pass",
      shows: "(players Team1)",
      gives: "{1 3}",
    },
  ],
  lower(g, { team, members }, out) {
    const value = ir.hold(team(g));
    out.add({}, (move) => {
      for (const player of members.map((member) => numberOf(g, member)))
        ir.when(player.sub(1).below(g.equipment.players), () => move.act(setTeam({ player, value })));
    });
  },
});

const swapping = (lud: string) => [{ lud, given: { play: "#" }, after: "swap", shows: "(mover)", gives: "1" }];

export const swapPlayers = choiceLudeme({
  name: "swap Players",
  doc: "Two players exchange sides, and the side that is to move moves again.",
  params: { a: roleOrInt, b: roleOrInt },
  concepts: ["SwapPlayers"],
  examples: swapping("(swap Players P1 P2)"),
  choice: { name: "move Swap Players", examples: swapping("(move Swap Players P1 P2)") },
  lower: (g, { a, b }, out) => addSwap(out, ir.hold(a.number(g)), ir.hold(b.number(g)), g.mover),
});
