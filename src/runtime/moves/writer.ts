import { type Expr, ir } from "../../ir/index.js";
import type { MovesCode } from "../code.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import { type Action, Actions } from "./action.js";
import type { SinkMode } from "./mode.js";
import { Sink } from "./sink.js";
import { Streams } from "./streams.js";

/** Writes the items of one move, in the order in which they will run. */
export class MoveWriter {
  constructor(
    private readonly rt: Runtime,
    private readonly mode: SinkMode,
    /** Takes the actions, in place of the stream. */
    private readonly taken?: Action[],
  ) {}

  act(action: Action, isDecision = false): void {
    if (this.taken) this.taken.push(action);
    else this.rt.use(Streams).write(this.rt.use(Actions).encode(action, isDecision && !this.mode.silent));
  }

  /** The action that is the player's choice when the ludeme is written as `(move ...)`. */
  main(action: Action): void {
    this.act(action, this.mode.decision);
  }

  /** Evaluates a rule now, and adds the actions of all its moves, each followed by its own consequences. */
  effects(g: Scope, code: MovesCode | undefined, { silent = true } = {}): void {
    code?.(g, new Sink(this.rt, { kind: "effect", silent }));
  }

  /** Adds the items that lie between two addresses, such as the actions of a record. */
  items(start: Expr, end: Expr): void {
    this.rt.use(Streams).append(start, end);
  }

  /** Makes the first of the items that `write` adds the player's choice, if it is an action. */
  chosen(write: () => void): void {
    const { top } = this.rt.use(Streams);
    const first = ir.hold(top);
    write();
    if (this.mode.silent) return;
    ir.when(top.gt(first), () => {
      const word = ir.load("i32", first);
      ir.store("i32", first, word.or(word.ge(0)));
    });
  }
}
