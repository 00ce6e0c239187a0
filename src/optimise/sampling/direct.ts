/**
 * Where all the legal moves come from one simple rule, a playout draws a site and makes the move on the spot. No record
 * is written or read, and all that is known of the move while compiling folds into the turn cycle.
 */

import { type Expr, type Func, type Int, ir } from "../../ir/index.js";
import type { Runtime, Sink, Writing } from "../../runtime/index.js";
import {
  type Action,
  Actions,
  ASKS_BETWEEN,
  CHANCE_IN_PLAY,
  type HEADER,
  type Header,
  headerWords,
  inPhaseOf,
  MoveRecord,
  MoveWriter,
  maySwap,
  play,
  playRandomMove,
  randomEnds,
  Scope,
  Streams,
  Turn,
} from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { simplePart } from "./simple.js";
import { StrategySink, strategyOf } from "./strategy-sink.js";

export const DIRECT_MOVE = new FastPath("a playout makes a simple move without writing it");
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

/** Takes the actions of a move, in place of the stream. */
class ActionCatcher extends MoveWriter {
  readonly actions: Action[] = [];

  override act(action: Action): void {
    this.actions.push(action);
  }
}

/** Takes a move of one action through the turn cycle. */
function make(out: Sink, header: Header, build: Writing): void {
  const { rt } = out;
  const { thens = [] } = out.mode;
  const streams = rt.use(Streams);
  const caught = new ActionCatcher(out);
  build(caught);
  if (caught.actions.length !== 1 || strategyOf(out).anyOne)
    throw new Error("a direct move must be one action on a drawn site");
  const given = Object.entries(headerWords(header, rt.equipment.use));
  const words = Object.fromEntries(given.map(([word, value]) => [word, ir.hold(value)]));
  randomEnds(rt).from.set(words.from);
  randomEnds(rt).to.set(words.to);
  const act = rt.use(Actions).prepare(caught.actions[0]);
  const start = thens.length > 0 ? streams.write(thens) : ir.int(0);
  play(Scope.routine(rt), new DirectMove(words, [start, start.add(4 * thens.length)], act));
  if (thens.length > 0) streams.top.set(start);
}

/** The function that makes a random move and gives true, or does nothing and gives false. */
function directPlay(rt: Runtime): Func | undefined {
  const g = Scope.routine(rt, true);
  const { phases, meta, cycle } = rt.rules;
  const parts = phases.map((phase) => simplePart(g, phase.play));
  const count = parts.filter(Boolean).length;
  if (count === 0 || cycle || rt.options.watch) return undefined;
  const obstacle =
    (meta.some((rule) => rule.allows ?? rule.then) && "a meta rule applies to each move") ||
    (rt.has(CHANCE_IN_PLAY) && "there is chance in play") ||
    (rt.has(ASKS_BETWEEN) && "the rules ask what a move passed over") ||
    (count > MOST_PHASES && "there are too many phases");
  if (obstacle) return void DIRECT_MOVE.decline(rt, obstacle);
  DIRECT_MOVE.take(rt);
  return rt.func("play directly", { result: "i32" }, () => {
    const { moves } = rt.use(Turn);
    const before = moves.get();
    const out = new StrategySink(rt, { kind: "list" }, { anyOne: true, direct: make });
    ir.unless(maySwap(rt), () => inPhaseOf(rt, g.mover, (phase) => parts[phases.indexOf(phase)]?.(g, out)));
    return moves.get().ne(before);
  });
}

export const directMove = override(playRandomMove, (plain, rt, call) => {
  const func = rt.memo(directPlay, () => directPlay(rt));
  if (!func) return plain(rt, call);
  // Most moves are direct, so the rest is not inlined, and stays out of their way.
  const rest = rt.func("move from a record", {}, () => plain(rt, ir.callHot));
  const { mover, next } = rt.use(Turn);
  const before = { mover: mover.get(), next: next.get() };
  ir.unless(ir.callHot(func), () => {
    mover.know(before.mover, 0);
    next.know(before.next, 0);
    ir.call(rest);
  });
});
