/** Rolling dice and moving by them. */

import { ir } from "../../ir/index.js";
import { strategyOf, withStrategy } from "../../optimise/sampling/strategy-sink.js";
import { knowingSteps } from "../../optimise/tracks/repeats.js";
import { rolling } from "../../runtime/actions/dice.js";
import type { MovesCode } from "../../runtime/code.js";
import { withMoves } from "../../runtime/moves/lookahead.js";
import type { Sink, Writing } from "../../runtime/moves/sink.js";
import type { MoveWriter } from "../../runtime/moves/writer.js";
import type { Scope } from "../../runtime/scope.js";
import { Dice, REPLAYS_DOUBLES } from "../../runtime/state/dice.js";
import { useOf } from "../code.js";
import { searchesTheTurn } from "../control/farthest.js";
import { movesLudeme } from "../moves.js";
import { mentions } from "../reading.js";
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

/** A rule that is given a suffix is built in place, so it must be small and must not lead back to itself. */
const LARGEST_SUFFIXED = 300;

/** Gives each move more actions, which come before those of the rules further out. */
function endingWith(out: Sink, more: Writing): Sink {
  const suffix: Writing = (move) => {
    more(move);
    strategyOf(out).suffix?.(move);
  };
  return withStrategy(out.exact(), { suffix });
}

function takesSuffix(g: Scope, rule: MovesCode, out: Sink): boolean {
  const description = "the moves of a die are not listed before it is spent";
  if (out.mode.kind !== "list") return false;
  if (
    (useOf(rule)?.size ?? Infinity) > LARGEST_SUFFIXED ||
    mentions(rule, (use) => use.ludeme.name === "forEach Piece")
  )
    return g.rt.declined(description, "its rule is large, or goes through the pieces");
  return !searchesTheTurn(g, rule) && g.rt.fast(description);
}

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
      const inner = knowingSteps(g.with({ pips }), a.if, [a.moves], out);
      const suffix = (move: MoveWriter) => spend(move, way, pips);
      ir.when(a.if?.(inner) ?? true, () => {
        if (out.search) a.moves(inner, out);
        else if (takesSuffix(g, a.moves, out)) a.moves(inner, endingWith(out, suffix));
        else withMoves(inner, a.moves, (list) => list.forEach((record) => out.forward(record, suffix)));
      });
    });
  },
});
