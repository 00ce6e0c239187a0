/** Writing the moves of a rule as one, with no record for each. */
import { type Expr, ir } from "../../ir/index.js";
import type { MovesCode, Scope } from "../../runtime/index.js";
import { HEADER, MoveRecord, Streams } from "../../runtime/index.js";
import { headerOf, StrategySink } from "./strategy-sink.js";

/** If a rule has moves, gives `use` the header of the first, and the end of all their items, which follow that header. */
export function withJoinedMoves(g: Scope, moves: MovesCode, use: (first: MoveRecord, end: Expr) => void): void {
  const streams = g.use(Streams);
  const due = headerOf(g.rt);
  streams.framed((start) => {
    const hasAny = ir.withValue(due, start, () => {
      streams.aside(() => {
        streams.take(HEADER.bytes);
        moves(g, new StrategySink(g.rt, { kind: "effect" }, { headed: true }));
      });
      return due.not();
    });
    ir.when(hasAny, () => use(new MoveRecord(start), ir.hold(streams.spare)));
  });
}
