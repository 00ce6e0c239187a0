/** Whose a move is. Only simultaneous play asks, and there each move carries its maker as an action that does nothing. */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";
import { type Action, Actions, action } from "../actions/action.js";
import type { Runtime } from "../runtime.js";
import { Turn } from "../state/turn.js";
import type { MoveRecord } from "./record.js";

/** The feature of a game whose players move at once. */
export const SIMULTANEOUS = "simultaneous";

const madeBy = action<{ player: Int }>({ name: "made by", apply: () => undefined });

export class Makers {
  /** The player that the rule at hand names, or -1 for the mover. */
  private readonly named: Variable;

  constructor(private readonly rt: Runtime) {
    this.named = rt.module.global("maker", { initial: -1 });
  }

  /** Makes the moves that `body` offers those of a player. */
  naming(player: Int, body: () => void): void {
    ir.withValue(this.named, player, body);
  }

  signature(): Action {
    return madeBy({ player: this.named.lt(0).select(this.rt.use(Turn).mover.get(), this.named) });
  }

  /** A move that was passed on or has a prefix is signed several times, and the last counts. */
  of(move: MoveRecord): Expr {
    const actions = this.rt.use(Actions);
    const maker = ir.variable(0);
    actions.forEachItem(move.actions, move.consequences, (item) =>
      ir.when(actions.is(item, "made by"), () => maker.set(ir.load("i32", item, 4))),
    );
    return ir.hold(maker);
  }
}
