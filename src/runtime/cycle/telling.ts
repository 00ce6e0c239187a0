/**
 * What a host needs to tell what a move did. It is a second, cold way through the move, so playouts carry none of it.
 */

import { type Expr, ir } from "../../ir/index.js";
import { callAction } from "../moves/perform.js";
import { MoveRecord } from "../moves/record.js";
import { Streams } from "../moves/streams.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import { carryOut } from "./play.js";
import { Ranks } from "./ranks.js";

export interface TellingExports {
  /**
   * Makes the move at `top` as far as the end rules. At `spare` it writes the address where the log ends, the log of
   * every action that was carried out, and the numbers of the parts that make the conditions of end rule `rule` hold
   * for `subject`. It gives the address where those end.
   */
  tell(rule: number, subject: number): number;
  /** Carries out the action at `top`. */
  act(): void;
}

export function addTelling(rt: Runtime): void {
  const { module } = rt;
  const streams = rt.use(Streams);
  const { top, spare } = streams;
  const begin = () => {
    rt.use(Random).hosted.set(1);
    rt.renewBudget();
  };
  module.cold(() => {
    module.exported("tell", { params: 2, result: "i32" }, (rule, subject) => {
      begin();
      const g = Scope.routine(rt);
      const tell = (head: Expr, move: MoveRecord) => {
        carryOut(g, move, true);
        ir.store("i32", head, spare);
        for (const [number, { explain, parts }] of rt.use(Ranks).endRules.entries())
          ir.when(rule.eq(number), () => explain(g, subject, (part) => streams.writeSpare([parts.push(part) - 1])));
      };
      return streams.framed((head) => {
        streams.writeSpare([head.add(4)]);
        const move = new MoveRecord(ir.hold(top));
        ir.withValue(top, move.end, () => {
          if (rt.rules.cycle) rt.rules.cycle(g, move, (whole) => tell(head, whole));
          else tell(head, move);
        });
        return ir.hold(spare);
      });
    });
    module.exported("act", {}, () => {
      begin();
      callAction(rt, ir.load("i32", top), top);
    });
  });
}
