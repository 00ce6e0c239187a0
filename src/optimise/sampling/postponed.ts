/** Lazy legality: a costly test of a move waits until the move is picked or listed, as most moves of a playout never are. */
import { ir } from "../../ir/index.js";
import type { BoolCode, Runtime, Sink } from "../../runtime/index.js";
import { FLAGS, HEADER, holdsAfter, MoveRecord, needsTesting, passesTests, Scope } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { withStrategy } from "./strategy-sink.js";

const testsOf = (rt: Runtime) => rt.memo(testsOf, () => ({ anyPostponed: false }));

/** Whether some moves are written before it is known that they are legal. Final once the module is. */
export const hasTests = (rt: Runtime): boolean => testsOf(rt).anyPostponed || rt.rules.meta.some((rule) => rule.allows);

/** A sink whose moves must meet `condition` afterwards. Each names that test in the spare bits of its flags. */
export function postpone(out: Sink, condition: BoolCode): Sink {
  const { rt } = out;
  const outerBytes = 4 * (out.mode.thens?.length ?? 0);
  const func = rt.module.func("postponed test", { params: 1, result: "i32" }, (address) => {
    const move = new MoveRecord(address);
    return holdsAfter(Scope.routine(rt), move, condition, move.end.sub(outerBytes));
  });
  testsOf(rt).anyPostponed = true;
  return withStrategy(out.exact(), { postponed: rt.module.indexOf(func) + 1 });
}

export const postponedTests = [
  override(needsTesting, (_, rt) => ir.late(() => Number(hasTests(rt)))),
  override(passesTests, (plain, g, move) => {
    const flags = move.get("flags");
    const test = flags.shrU(FLAGS.spare);
    ir.store("i32", move.address, flags.and((1 << FLAGS.spare) - 1), HEADER.flags);
    return ir.all(
      ir.any(test.not(), () => ir.callIndirect(test.sub(1), "i32", move.address)),
      () => plain(g, move),
    );
  }),
];
