/** Passing, and choosing who moves next. */
import { type Expr, ir } from "../../ir/index.js";
import { addPass, setNext, storePosition } from "../../runtime/index.js";
import { choiceLudeme, movesLudeme } from "../moves.js";
import { player } from "../roles.js";
import { either } from "../signature.js";
import * as t from "../types.js";

export const passing = choiceLudeme({
  name: "pass",
  doc: "A move that does nothing.",
  params: {},
  features: ["passing"],
  examples: [{ lud: "(pass (then (set Score P1 2)))", shows: "(score P1)", gives: "2" }],
  choice: { name: "move Pass", examples: [{ lud: "(move Pass)", gives: "pass" }] },
  lower: (_, __, out) => addPass(out, false, out.mode.decision ?? false),
});

export const moveAgain = movesLudeme({
  name: "moveAgain",
  doc: "Makes the mover the next to move.",
  params: {},
  concepts: ["MoveAgain"],
  examples: [{ lud: "(moveAgain)", shows: "(mover)", gives: "1" }],
  lower: (g, _, out) => out.add({}, (move) => move.act(setNext({ player: g.mover }))),
});

export const setNextPlayer = choiceLudeme({
  name: "set NextPlayer",
  doc: "Makes a player the next to move, with a move for each of a list.",
  dropsThen: true,
  params: { who: either({ one: player, several: t.ints }) },
  examples: [{ lud: "(set NextPlayer (player 1))", shows: "(mover)", gives: "1" }],
  choice: { name: "move Set NextPlayer", examples: [{ lud: "(move Set NextPlayer {1 2})", gives: "next:1 next:2" }] },
  lower(g, { who: { one, several } }, out) {
    const offer = (next: Expr) =>
      ir.when(next.sub(1).below(g.turn.players), () => out.add({}, (move) => move.main(setNext({ player: next }))));
    if (one) offer(ir.hold(one.number(g)));
    several?.(g).forEach(offer);
  },
});

export const rememberState = movesLudeme({
  name: "remember State",
  doc: "Stores the position, for `avoidStoredState`.",
  params: {},
  examples: [
    {
      lud: "(remember State)",
      given: {
        play: "(if (is Mover P1) (move Add (to 0) (then #)) (avoidStoredState (or (move Select (from 0)) (move Remove 0))))",
      },
      after: "Disc1@A1",
      shows: "legal",
      gives: "xA1",
    },
  ],
  lower: (_, __, out) => out.add({}, (move) => move.act(storePosition({}))),
});
