/** Who is who: whose turn it is, and who is on whose side. */
import { type Expr, ir } from "../../ir/index.js";
import { setTeam } from "../../runtime/actions/players.js";
import { addSwap } from "../../runtime/cycle/legal.js";
import type { Scope } from "../../runtime/scope.js";
import { LastMove } from "../../runtime/state/last-move.js";
import { ludeme } from "../code.js";
import { choiceLudeme, movesLudeme } from "../moves.js";
import { isOnMoversSide, numberOf, role, roleOrInt } from "../roles.js";
import { list, opt, words } from "../signature.js";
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

const TESTS: readonly (readonly [word: string, doc: string, test: (g: Scope, player: Expr) => Expr, ofP2: boolean])[] =
  [
    ["Mover", "Whether it is a player's turn.", (g, player) => player.eq(g.mover), false],
    ["Next", "Whether a player will make the next move.", (g, player) => player.eq(g.turn.player("next")), true],
    ["Prev", "Whether a player made the move before this one.", (g, player) => player.eq(g.turn.player("prev")), false],
    ["Active", "Whether a player is still in the game.", (g, player) => g.turn.isActive(player), true],
    [
      "Friend",
      "Whether a player is the mover or in the mover's team.",
      // While everyone moves at once, the mover is Shared, who is a friend to all.
      (g, player) => isOnMoversSide(g, player).or(g.rt.has("teams") ? 0 : g.mover.gt(g.equipment.players)),
      false,
    ],
    [
      "Enemy",
      "Whether an owner is neither Neutral nor on the mover's side. So Shared is an enemy.",
      (g, player) => player.ne(0).and(isOnMoversSide(g, player).not()),
      true,
    ],
  ];

export const playerTests = TESTS.map(([word, doc, test, ofP2]) =>
  ludeme({
    name: `is ${word}`,
    returns: t.bool,
    doc,
    params: { who: roleOrInt },
    examples: [{ lud: `(is ${word} P2)`, gives: String(ofP2) }],
    lower: (g, { who }) => test(g, ir.hold(who.number(g))),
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
