/** Carrying out items. A consequence is evaluated whole, and only then are its items carried out. */

import { type Expr, ir, type Variable } from "../../ir/index.js";
import type { Action } from "../actions/action.js";
import { overridable } from "../overridable.js";
import type { Runtime } from "../runtime.js";
import { LATE_REMOVALS } from "../state/ghosts.js";
import { LastMove } from "../state/last-move.js";
import { PassRuns } from "../state/pass-runs.js";
import { Removals } from "../state/removals.js";
import { Turn } from "../state/turn.js";
import { ASKS_BETWEEN, Passed } from "./passed.js";
import type { MoveRecord } from "./record.js";
import { Sink } from "./sink.js";
import { Streams } from "./streams.js";
import { MoveWriter } from "./writer.js";

/** Whether the items being run are logged. While they are, a rule must write its actions and not simply make its changes. */
export const loggingOf = (rt: Runtime): Variable => rt.memo(loggingOf, () => rt.module.global("logging"));

/** Carries out the action at an address, whose first word is given, and gives the address where it ends. */
export const callAction = overridable((_: Runtime, word: Expr, item: Expr) =>
  ir.callIndirect(word.shr(1), "i32", item),
);

/** Evaluates the consequence that a word names. */
export const callConsequence = overridable((_: Runtime, word: Expr) => void ir.callIndirect(word.invert(), undefined));

/** With `logged`, each action that is carried out is also added to the spare stack. */
export function runItems(rt: Runtime, start: Expr, end: Expr, logged = false, call = ir.call): void {
  const streams = rt.use(Streams);
  const func = rt.func(logged ? "run and log items" : "run items", { params: 2 }, (first, last) => {
    const item = ir.variable(first);
    ir.loopWhile(
      () => item.lt(last),
      () => {
        const word = ir.load("i32", item);
        const act = () => {
          const next = callAction(rt, word, item);
          if (logged) streams.appendSpare(ir.hold(item), next);
          item.set(next);
        };
        ir.when(word.ge(0), act, () => {
          rt.spend();
          runWritten(rt, () => callConsequence(rt, word), logged);
          item.increment(4);
        });
      },
    );
  });
  const [from, to] = [ir.hold(start), ir.hold(end)];
  ir.when(from.ne(to), () => call(func, from, to));
}

function runWritten(rt: Runtime, write: () => void, logged = false): void {
  const { top } = rt.use(Streams);
  const start = ir.hold(top);
  if (logged) ir.withValue(loggingOf(rt), 1, write);
  else write();
  runItems(rt, start, top, logged);
  top.set(start);
}

/** Carries out one action at once, as a start rule does. */
export function runAction(rt: Runtime, action: Action): void {
  runWritten(rt, () => new MoveWriter(new Sink(rt, { kind: "effect" })).act(action));
}

/** Carries out a move and its consequences, and makes it the last move. Nothing else of the turn happens. */
export function runAsLast(rt: Runtime, move: MoveRecord, end: Expr = move.end, logged = false): void {
  const last = rt.use(LastMove);
  const turn = rt.use(Turn);
  last.startTrails();
  turn.nextWasSet.set(0);
  if (move.act) move.act();
  else runItems(rt, move.actions, move.consequences, logged, ir.callHot);
  rt.use(PassRuns).record(move.isPass);
  last.record(move, turn.mover.get());
  if (rt.has(ASKS_BETWEEN)) rt.use(Passed).record(move);
  turn.moves.update((moves) => moves.add(1));
  runItems(rt, move.consequences, end, logged);
  last.publish();
  if (rt.has(LATE_REMOVALS)) ir.unless(turn.nextWasSet.get(), () => rt.use(Removals).flush());
}
