import { type Expr, ir } from "../../ir/index.js";
import { type Action, Actions } from "../actions/action.js";
import type { MovesCode } from "../code.js";
import type { Scope } from "../scope.js";
import type { Sink } from "./sink.js";
import { Streams } from "./streams.js";

/** Writes the items of one move, in the order in which they will run. */
export class MoveWriter {
  constructor(private readonly sink: Sink) {}

  act(action: Action, isDecision = false): void {
    const { rt, mode } = this.sink;
    rt.use(Streams).write(rt.use(Actions).encode(action, isDecision && !mode.silent));
  }

  /** The action that is the player's choice when the ludeme is written as `(move ...)`. */
  main(action: Action): void {
    this.act(action, this.sink.mode.decision);
  }

  /** Evaluates a rule now, and adds the actions of all its moves, each followed by its own consequences. */
  effects(g: Scope, code: MovesCode | undefined, { silent = true } = {}): void {
    code?.(g, this.sink.forEffects(silent));
  }

  /** Adds the items that lie between two addresses, such as the actions of a record. */
  items(start: Expr, end: Expr): void {
    this.sink.rt.use(Streams).append(start, end);
  }

  /** Makes the first of the items that `write` adds the player's choice, if it is an action. */
  chosen(write: () => void): void {
    const { top } = this.sink.rt.use(Streams);
    const first = ir.hold(top);
    write();
    if (this.sink.mode.silent) return;
    ir.when(top.gt(first), () => {
      const word = ir.load("i32", first);
      ir.store("i32", first, word.or(word.ge(0)));
    });
  }
}
