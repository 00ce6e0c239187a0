/** Rolling dice and moving by them. */

import { ir } from "../../ir/index.js";
import type { BoolCode, MovesCode, Scope, Sink, Writing } from "../../runtime/index.js";
import { Dice, overridable, REPLAYS_DOUBLES, rolling, withMoves } from "../../runtime/index.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { loaded } from "./scenes.js";
import { pipsOf, spending, waysToSpend } from "./spending.js";

export const roll = movesLudeme({
  name: "roll",
  doc: "Rolls all the dice. The roll is made when the rule is evaluated, so that under `do` one roll serves every move.",
  params: {},
  features: ["chance"],
  concepts: ["Dice"],
  examples: [
    {
      lud: "(roll)",
      given: { ...loaded(2, 3), play: '(do # next:(move Add (piece "Disc1") (to (count Pips))))' },
      shows: "legal",
      gives: "Disc1@B2",
    },
  ],
  lower(g, _, out) {
    const dice = g.use(Dice);
    out.add({}, (move) => move.act(rolling(dice, dice.draw())));
  },
});

/** The moves of one way to spend dice, if the condition holds. `spend` adds to each the actions that spend them. */
export const offerWithPips = overridable(
  (g: Scope, condition: BoolCode | undefined, moves: MovesCode, spend: Writing, out: Sink): void =>
    ir.when(condition?.(g) ?? true, () => {
      if (out.search) moves(g, out);
      else withMoves(g, moves, (list) => list.forEach((record) => out.forward(record, spend)));
    }),
);

export const forEachDie = movesLudeme({
  name: "forEach Die",
  doc: "The moves of a rule for the `(pips)` of each die of a `set`, each of which spends its die. `combined` adds the sums of two or three dice, and `replayDouble` lets a double be played twice, for which it uses `(var)` until the next roll.",
  params: {
    set: opt(t.int),
    combined: opt(named(t.bool)),
    replayDouble: opt(named(t.bool)),
    if: opt(named(t.bool)),
    moves: t.moves,
  },
  features: ({ replayDouble }) => ["chance", replayDouble && REPLAYS_DOUBLES],
  concepts: ["Dice"],
  examples: [
    {
      lud: '(forEach Die combined:True (move Add (piece "Disc1") (to (pips))))',
      given: { ...loaded(2, 3), play: "#" },
      shows: "legal",
      gives: "Disc1@B2 Disc1@C1 Disc1@D1",
    },
  ],
  lower(g, a, out) {
    const spend = spending(g, a);
    out.forEachOf(waysToSpend(g, a), (way) => {
      const pips = pipsOf(g, way, a);
      offerWithPips(g.with({ pips }), a.if, a.moves, (move) => spend(move, way, pips), out);
    });
  },
});
