/** Moves that begin with the actions of another rule, as `(do ... next:...)` makes them. */
import { type Expr, ir } from "../../ir/index.js";
import { Actions } from "../actions/action.js";
import type { MovesCode } from "../code.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import { trial, withMoves } from "./lookahead.js";
import { runItems } from "./perform.js";
import { MoveList } from "./record.js";
import { prefixOf, type Sink } from "./sink.js";
import { Streams } from "./streams.js";

/** Runs `body` on the state that `first` leaves, with a sink that puts the actions of `first` before each move. */
export function afterPrefix(g: Scope, first: MovesCode, out: Sink, body: (out: Sink) => void): void {
  const { rt } = g;
  const streams = rt.use(Streams);
  const prefix = prefixOf(rt);
  const func = rt.func("run prefix", { params: 2 }, (start, end) => runAndLog(rt, new MoveList(start, end)));
  withMoves(g, first, (moves) =>
    trial(rt, () => {
      const log = ir.hold(streams.spare);
      if (out.mode.prefixed) streams.appendSpare(ir.hold(prefix.start), ir.hold(prefix.end));
      g.spill(() => ir.call(func, moves.start, moves.end));
      ir.withValue(prefix.start, log, () =>
        ir.withValue(prefix.end, streams.spare, () => body(out.with({ prefixed: true }))),
      );
    }),
  );
}

function runAndLog(rt: Runtime, moves: MoveList): void {
  if (rt.options.asLudii) runAndLogOutOfOrder(rt, moves);
  else moves.forEach((move) => runItems(rt, move.actions, move.end, true));
}

/** Ludii puts each move's actions after as many as the move before it had, so three moves end up in the order 1, 3, 2. */
function runAndLogOutOfOrder(rt: Runtime, moves: MoveList): void {
  const streams = rt.use(Streams);
  const actions = rt.use(Actions);
  const log = ir.hold(streams.spare);
  const ahead = ir.variable(0);
  moves.forEach((move) => {
    const start = ir.hold(streams.spare);
    runItems(rt, move.actions, move.end, true);
    ir.when(move.address.ne(moves.start).or(move.end.ne(moves.end)), () => {
      const place: Expr = ir.search(start, (answer) =>
        actions.forEachItem(log, start, (item) => {
          ir.when(ahead.not(), () => answer(item));
          ahead.increment(-1);
        }),
      );
      ahead.set(0);
      actions.forEachItem(start, streams.spare, () => ahead.increment());
      streams.framed((end) => {
        streams.appendSpare(place, start);
        ir.copy(place, start, end.sub(place));
      });
    });
  });
}
