/** Rules that are worked out by playing moves on a copy of the state. */

import { type Expr, ir } from "../../ir/index.js";
import { withForesight } from "../../optimise/placing/stones.js";
import { postpone } from "../../optimise/sampling/postponed.js";
import { isWholeConsequence, strategyOf, withStrategy } from "../../optimise/sampling/strategy-sink.js";
import type { BoolCode, MovesCode } from "../../runtime/code.js";
import { addPass, holdsAfter } from "../../runtime/cycle/legal.js";
import { hasMove, trial, withMoves } from "../../runtime/moves/lookahead.js";
import { runAsLast, runItems } from "../../runtime/moves/perform.js";
import { afterPrefix } from "../../runtime/moves/prefix.js";
import type { MoveRecord } from "../../runtime/moves/record.js";
import type { Sink } from "../../runtime/moves/sink.js";
import { Streams } from "../../runtime/moves/streams.js";
import type { Scope } from "../../runtime/scope.js";
import { ORDERED_PIECES } from "../../runtime/state/piece-order.js";
import { Repetition } from "../../runtime/state/repetition.js";
import { ludeme, useOf } from "../code.js";
import type { Use } from "../declaration.js";
import { raffling } from "../dice/piece-raffle.js";
import { afterRoll } from "../dice/roll-first.js";
import { afterVariable } from "../memory/variable-first.js";
import { movesLudeme } from "../moves.js";
import { reaches } from "../reading.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { searchesTheTurn } from "./farthest.js";

/** Sends on the moves of a rule that pass a test. */
export function filterMoves(g: Scope, moves: MovesCode, out: Sink, keep: (move: MoveRecord) => Expr): void {
  const target = out.mode.aimed ? out.search?.target() : undefined;
  const isWanted = (move: MoveRecord) => ir.all(target?.eq(move.get("to")), () => keep(move));
  // Few searches for a threat find even a candidate, and looking for one is far cheaper than listing.
  const mayFind =
    target && g.rt.fast("threats are sought before moves are listed")
      ? hasMove(g, (inner, sink) => moves(inner, sink.with({ shallow: false })), target)
      : true;
  ir.when(mayFind, () =>
    withMoves(g, moves, (all) => all.forEach((move) => ir.when(isWanted(move), () => out.forward(move)))),
  );
}

export function afterwards(g: Scope, moves: MovesCode, given: BoolCode, out: Sink): void {
  const condition = out.mode.prefixed ? given : withForesight(g, moves, given);
  const mayWait = strategyOf(out).mayPostpone && !out.mode.prefixed && g.unbound && !searchesTheTurn(g, moves);
  if (mayWait && g.rt.fast("ifAfterwards is tested only on the move that a playout picks"))
    moves(g, postpone(out.delegated(), condition));
  else filterMoves(g, moves, out, (move) => holdsAfter(g, move, condition));
}

const following =
  (first: MovesCode, next: MovesCode): MovesCode =>
  (g, out) => {
    const hasDice = g.equipment.containers.some((container) => container.form === "dice");
    const orPass = (prefixed: Sink) =>
      ir.unless(
        raffling(g, next, prefixed).tryFirst((sink) => next(g, sink)),
        () => addPass(prefixed, true),
      );
    const goOn = (whole?: boolean) =>
      hasDice
        ? orPass
        : (prefixed: Sink) => next(g, withStrategy(prefixed.soleSource(), { whole: whole ? "next" : undefined }));
    // Asking this leaves its answer in the state, and only a whole copy takes that back.
    const isClean = !reaches(g, next, ({ ludeme, args }) => ludeme.name === "no Moves" && args.who === "Next");
    if (isClean && hasDice && afterRoll(g, first, out, orPass)) return;
    if (isClean && afterVariable(g, first, out, goOn(isWholeConsequence(out) && next.actsAtOnce))) return;
    afterPrefix(g, first, out, goOn());
  };

const movesEachPiece = (use: Use | undefined): boolean =>
  use?.ludeme.returns === t.moves && (use.ludeme.name === "forEach Piece" || use.children.some(movesEachPiece));

export const doLudeme = movesLudeme({
  name: "do",
  doc: "With `next`, the moves that follow once `first` has happened, each of which makes it happen. With `ifAfterwards`, only the moves after which the condition holds. With neither, the moves of `first`.",
  transparent: true,
  actsAtOnce: true,
  params: { first: t.moves, next: opt(named(t.moves)), ifAfterwards: opt(named(t.bool)) },
  features: ({ first, next }) => [next && movesEachPiece(useOf(first)) && ORDERED_PIECES],
  examples: [
    { lud: "(do (add (to 0)) next:(move (from 0) (to 1)))", gives: "A1-B1" },
    {
      lud: '(do (forEach Piece (set Var "last" (from))) next:(move (from (var "last")) (to 9)))',
      given: { start: '(place "Disc1" 1) (place "Disc1" 0)' },
      gives: "A1-B3",
    },
    { lud: "(do (move Add (to (sites {0 1}))) ifAfterwards:(is Empty 0))", gives: "Disc1@B1" },
  ],
  lower(g, { first, next, ifAfterwards }, out) {
    if (next && out.mode.shallow) next(g, out);
    else if (ifAfterwards) afterwards(g, next ? following(first, next) : first, ifAfterwards, next ? out.exact() : out);
    else if (next) following(first, next)(g, out);
    else if (!g.rt.followsBug("empty-do", "in Ludii a (do ...) with neither next: nor ifAfterwards: has no moves"))
      first(g, out);
  },
});

export const seq = ludeme({
  name: "seq",
  returns: t.moves,
  doc: "The moves of each rule in turn, each worked out once those before it have been made.",
  params: { rules: list(t.moves) },
  examples: [{ lud: '(seq {(set Var "a" 5) (set Var "b" (var "a"))})', shows: '(var "b")', gives: "5" }],
  lower(g, { rules }, out) {
    const streams = g.use(Streams);
    const make = (move: MoveRecord) =>
      streams.framed((log) => {
        g.spill(() => runAsLast(g.rt, move, move.end, true));
        const end = ir.hold(streams.spare);
        out.add(move.header, (made) => made.items(log, end));
      });
    trial(g.rt, () => {
      for (const rule of rules) withMoves(g, rule, (all) => all.forEach(make));
    });
  },
});

export const whileLudeme = movesLudeme({
  name: "while",
  doc: "The moves of a rule, made over and over for as long as the condition holds.",
  params: { condition: t.bool, moves: t.moves },
  examples: [{ lud: "(while (< (score P1) 5) (addScore P1 2))", shows: "(score P1)", gives: "6" }],
  lower(g, { condition, moves }, out) {
    const make = (move: MoveRecord) => {
      g.spill(() => runItems(g.rt, move.actions, move.end));
      out.forward(move);
    };
    trial(g.rt, () => {
      const rounds = ir.variable(0);
      ir.loopWhile(
        () => condition(g),
        () => {
          g.rt.spend();
          withMoves(g, moves, (all) => all.forEach(make));
          rounds.increment();
          g.rt.failIf(rounds.gt(10_000), "limit/steps", "this (while ...) does not finish: it went round 10,000 times");
        },
      );
    });
  },
});

export const avoidStoredState = movesLudeme({
  name: "avoidStoredState",
  doc: "The moves of a rule, without those that bring back the position that `(remember State)` stored.",
  dropsThen: true,
  params: { moves: t.moves },
  examples: [
    {
      lud: "(avoidStoredState (move Remove (sites Occupied by:All)))",
      given: { start: '(place "Disc1" 0)', play: "(if (is Mover P1) (do (remember State) next:(move Add (to 1))) #)" },
      after: "Disc1@B1",
      shows: "legal",
      gives: "xA1",
    },
  ],
  lower: (g, { moves }, out) =>
    filterMoves(g, moves, out, (move) =>
      trial(g.rt, () =>
        g
          .use(Repetition)
          .leadsToStored(() => g.spill(() => runAsLast(g.rt, move)))
          .not(),
      ),
    ),
});
