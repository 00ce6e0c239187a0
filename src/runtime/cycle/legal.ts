/** The legal moves of the mover: all of them, one at random, or only whether there is any. */

import { type Expr, ir } from "../../ir/index.js";
import { swapSeats } from "../actions/players.js";
import { pass, setNext } from "../actions/turn.js";
import type { MovesCode } from "../code.js";
import { hasMove, withMoves } from "../moves/lookahead.js";
import { MoveList, MoveRecord } from "../moves/record.js";
import { Sink } from "../moves/sink.js";
import { Streams } from "../moves/streams.js";
import { overridable } from "../overridable.js";
import { Probes } from "../probes.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import { LastMove } from "../state/last-move.js";
import { playerBit, Turn } from "../state/turn.js";
import { inPhaseOf } from "./phases.js";
import type { MetaRule } from "./rules.js";

/** The play rule of the mover's phase. */
export const playRule: MovesCode = (g, out) => inPhaseOf(g.rt, g.mover, (phase) => phase.play(g, out));

export function addPass(out: Sink, forced: boolean, isDecision = true): void {
  out.add({ pass: true, forced }, (move) => move.act(pass({}), isDecision));
}

/** Only the seats change, so the same side moves again. */
export function addSwap(out: Sink, a: Expr, b: Expr, mover: Expr): void {
  out.add({ swap: true }, (move) => {
    move.act(swapSeats({ a, b }), true);
    move.act(setNext({ player: mover }));
  });
}

export function maySwap(rt: Runtime): Expr {
  if (!rt.rules.meta.some((rule) => rule.swap)) return ir.int(false);
  const turn = rt.use(Turn);
  return turn.moves.get().eq(turn.players - 1);
}

/** The meta rules that also apply wherever the rules ask if someone can move. */
export const pervasiveRules = ({ rules }: Runtime): readonly MetaRule[] =>
  rules.meta.filter(({ allows, everywhere }) => allows && everywhere);

/** Whether a rule offers a move that the meta rules allow. */
export const canMove = overridable((g: Scope, moves: MovesCode): Expr => {
  const rules = pervasiveRules(g.rt);
  if (rules.length === 0) return hasMove(g, moves);
  const isAllowed = (move: MoveRecord) =>
    ir.all(...rules.map((rule) => () => rule.allows?.(g, move, moves === playRule)));
  return withMoves(g, moves, (list) =>
    ir.search(false, (answer) => list.forEach((move) => ir.when(isAllowed(move), () => answer(true)))),
  );
});

/** Finds out whether the mover has a move, and keeps the answer. */
export function findStalemate(g: Scope): void {
  const { stalemated } = g.turn;
  const isStuck = g.callRoutine("is stalemated", { result: "i32" }, (inner) =>
    ir.any(maySwap(g.rt), () => canMove(inner, playRule)).not(),
  );
  stalemated.update((mask) => mask.and(playerBit(g.mover).invert()).or(isStuck.shl(g.mover)));
}

/** Offers the moves of the play rule, and any swap, before the meta rules have tested them. */
export function offerMoves(rt: Runtime, sink: Sink): void {
  const g = Scope.routine(rt, true);
  const out = rt.rules.meta.reduceRight((inner, rule) => inner.followedBy(rule.then), sink);
  playRule(g, out);
  ir.when(maySwap(rt), () => {
    const other = rt.use(LastMove).mover.get();
    const { mover } = g;
    ir.when(other.ne(mover).and(other.gt(0)), () => addSwap(out, mover, other, mover));
  });
}

/** Writes all of those at the top. */
export const generateMoves = overridable((rt: Runtime): void => {
  ir.call(rt.func("generate", {}, () => offerMoves(rt, new Sink(rt, { kind: "list" }))));
});

/** Whether some of the generated moves may not be legal. */
export const needsTesting = overridable((rt: Runtime): Expr => ir.int(rt.rules.meta.some((rule) => rule.allows)));

/** The test that a generated move must pass. */
export const passesTests = overridable(
  (g: Scope, move: MoveRecord): Expr =>
    ir.all(
      ...g.rt.rules.meta.map(
        ({ allows, span }) =>
          () =>
            allows && g.use(Probes).test({ kind: "filter", span }, g, () => allows(g, move, true), move.address),
      ),
    ),
);

export function isLegal(rt: Runtime, move: MoveRecord): Expr {
  const func = rt.func("is legal", { params: 1, result: "i32" }, (address) =>
    passesTests(Scope.routine(rt), new MoveRecord(address)),
  );
  return ir.call(func, move.address);
}

/** Writes a forced pass, unless a move has been written from `start` on. */
export function passIfNone(rt: Runtime, start: Expr): void {
  ir.when(rt.use(Streams).top.eq(start), () => addPass(new Sink(rt, { kind: "list" }), true));
}

/** Writes the legal moves at the top. There is at least one. */
export function listLegal(rt: Runtime): MoveList {
  const { top } = rt.use(Streams);
  const func = rt.func("list moves", {}, () => {
    const start = ir.hold(top);
    generateMoves(rt);
    ir.when(needsTesting(rt), () => {
      const kept = ir.variable(start);
      new MoveList(start, ir.hold(top)).forEach((move) =>
        ir.when(isLegal(rt, move), () => {
          const size = move.get("size");
          ir.copy(kept, move.address, size);
          kept.increment(size);
        }),
      );
      top.set(kept);
    });
    passIfNone(rt, start);
  });
  const start = ir.hold(top);
  ir.call(func);
  return new MoveList(start, ir.hold(top));
}

/** Picks a legal move uniformly. It lies at the top, perhaps among others. */
export const pickLegal = overridable((rt: Runtime): MoveRecord => {
  const all = listLegal(rt);
  return all.at(rt.use(Random).below(all.count()));
});
