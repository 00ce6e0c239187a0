/**
 * Where all the legal moves come from one simple rule, a playout draws a site and makes the move on the spot. No record
 * is written or read, and all that is known of the move while compiling folds into the turn cycle.
 */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";
import { type Action, Actions } from "../moves/action.js";
import { ASKS_BETWEEN } from "../moves/passed.js";
import { flagsOf, type HEADER, type Header, MoveRecord } from "../moves/record.js";
import { Sink } from "../moves/sink.js";
import { Streams } from "../moves/streams.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import { Turn } from "../state/turn.js";
import { maySwap } from "./legal.js";
import { inPhaseOf } from "./phases.js";
import { play } from "./play.js";

const DIRECT = "a playout makes a simple move without writing it";
/** Each takes a copy of the turn cycle. */
const MOST_PHASES = 2;

/** A move whose header and action are values. Only its consequences lie in memory. */
class DirectMove extends MoveRecord {
  constructor(
    private readonly words: Readonly<Record<string, Int>>,
    private readonly thens: readonly [start: Expr, end: Expr],
    override readonly act: () => void,
  ) {
    super(ir.int(0));
  }

  override get(word: Exclude<keyof typeof HEADER, "bytes">): Expr {
    return ir.int(this.words[word]);
  }

  override get consequences(): Expr {
    return this.thens[0];
  }

  override get end(): Expr {
    return this.thens[1];
  }
}

export class Direct {
  /** The sites of the latest move that was made this way. */
  readonly ends: Readonly<Record<"from" | "to", Variable>>;

  constructor(private readonly rt: Runtime) {
    this.ends = { from: rt.module.global("direct from"), to: rt.module.global("direct to") };
  }

  /** Makes a random move and gives true, or does nothing and gives false. */
  attempt(): Expr {
    const { rt } = this;
    const g = Scope.routine(rt, true);
    const { phases, meta, cycle, simplePart } = rt.rules;
    const parts = rt.memo(DIRECT, () => phases.map((phase) => rt.options.optimize && simplePart?.(g, phase.play)));
    const count = parts.filter(Boolean).length;
    if (count === 0 || cycle || rt.options.watch) return ir.int(false);
    const obstacle =
      (meta.some((rule) => rule.allows ?? rule.then) && "a meta rule applies to each move") ||
      (rt.has("chance") && "the game has chance") ||
      (rt.has(ASKS_BETWEEN) && "the rules ask what a move passed over") ||
      (count > MOST_PHASES && "there are too many phases");
    if (!(obstacle ? rt.declined(DIRECT, obstacle) : rt.fast(DIRECT))) return ir.int(false);
    const func = rt.func("play directly", { result: "i32" }, () => {
      const { moves } = rt.use(Turn);
      const before = moves.get();
      const out = new Sink(rt, { kind: "list", anyOne: true, direct: true });
      ir.unless(maySwap(rt), () =>
        inPhaseOf(rt, g.mover, (phase) => (parts[phases.indexOf(phase)] || undefined)?.(g, out)),
      );
      return moves.get().ne(before);
    });
    return ir.callHot(func);
  }

  /** Takes a move of one action through the turn cycle. */
  make(header: Header, action: Action, thens: readonly number[]): void {
    const { rt } = this;
    const streams = rt.use(Streams);
    const { from = -1, to = -1, levelFrom = 0, levelTo = 0 } = header;
    const given = Object.entries({ from, to, levelFrom, levelTo, flags: flagsOf(header, rt.equipment.use) });
    const words = Object.fromEntries(given.map(([word, value]) => [word, ir.hold(value)]));
    this.ends.from.set(words.from);
    this.ends.to.set(words.to);
    const act = rt.use(Actions).prepare(action);
    const start = thens.length > 0 ? streams.write(thens) : ir.int(0);
    play(Scope.routine(rt), new DirectMove(words, [start, start.add(4 * thens.length)], act));
    if (thens.length > 0) streams.top.set(start);
  }
}
