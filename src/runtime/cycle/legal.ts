/** The legal moves of the mover: all of them, one at random, or only whether there is any. */
import { type Expr, type Func, ir } from "../../ir/index.js";
import { swapSeats } from "../actions/players.js";
import { pass, setNext } from "../actions/turn.js";
import type { BoolCode, MovesCode } from "../code.js";
import { hasMove, trial, withMoves } from "../moves/lookahead.js";
import { Lottery } from "../moves/lottery.js";
import { runAsLast } from "../moves/perform.js";
import { FLAGS, HEADER, MoveList, MoveRecord } from "../moves/record.js";
import { Sampler } from "../moves/sampler.js";
import { Sink } from "../moves/sink.js";
import { Streams } from "../moves/streams.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import { LastMove } from "../state/last-move.js";
import { playerBit, Turn } from "../state/turn.js";
import { inPhaseOf } from "./phases.js";

/** After this many sampled moves have failed their test, all are listed. */
const SAMPLE_ATTEMPTS = 2;

/** The play rule of the mover's phase. */
export const playRule: MovesCode = (g, out) => inPhaseOf(g.rt, g.mover, (phase) => phase.play(g, out));

export function addPass(out: Sink, forced: boolean, isDecision = true): void {
  out.add({ pass: true, forced }, (move) => move.act(pass({}), isDecision));
}

/** Only the seats change, so the same side moves again. */
export function addSwap(out: Sink, a: Expr, b: Expr, mover: Expr): void {
  out.add({ swap: true }, (move) => {
    move.act(swapSeats({ a, b }), true);
    move.act(setNext({ player: mover }));
  });
}

export function maySwap(rt: Runtime): Expr {
  if (!rt.rules.meta.some((rule) => rule.swap)) return ir.int(false);
  const turn = rt.use(Turn);
  return turn.moves.get().eq(turn.players - 1);
}

/** What a test gives where it cannot tell without making the move. */
export const UNFORESEEN = -1;

/** A condition to meet after a move. `before` tells from the move's target whether it will hold. */
export type AfterTest = BoolCode & { readonly before?: (g: Scope, to: Expr) => Expr };

/** A foreseen answer, or else that of `tried`. */
export const foreseenOr = (foreseen: Expr | undefined, tried: () => Expr): Expr =>
  foreseen ? ir.choose(foreseen.eq(UNFORESEEN), tried, () => foreseen.within(0, 1)) : tried();

/** Whether `condition` holds once a move has been made, up to `end`. The mover stays. */
export function holdsAfter(g: Scope, move: MoveRecord, condition: AfterTest, end?: Expr): Expr {
  return foreseenOr(condition.before?.(g, move.get("to")), () => holdsOnTrial(g, move, condition, end));
}

function holdsOnTrial(g: Scope, move: MoveRecord, condition: BoolCode, end?: Expr): Expr {
  const { mover, next, prev } = g.turn;
  return trial(g.rt, () => {
    g.spill(() => runAsLast(g.rt, move, end));
    next.update((player) => player.eq(mover.get()).select(prev.get(), player));
    return ir.pin(condition(g));
  });
}

/** Whether a rule offers a move that the meta rules allow. */
export function canMove(g: Scope, moves: MovesCode): Expr {
  const tests = g.rt.rules.meta.flatMap(({ allows, everywhere }) => (allows && everywhere ? [allows] : []));
  if (tests.length === 0) return hasMove(g, moves);
  const isAllowed = (move: MoveRecord) => ir.all(...tests.map((allows) => () => allows(g, move, moves === playRule)));
  const sure =
    tests.length === 1 && g.rt.rules.meta.find(({ allows }) => allows === tests[0])?.surelyAllows?.(g, moves);
  return ir.any(sure, () =>
    withMoves(g, moves, (list) =>
      ir.search(false, (answer) => list.forEach((move) => ir.when(isAllowed(move), () => answer(true)))),
    ),
  );
}

/** Finds out whether the mover has a move, and keeps the answer. */
export function findStalemate(g: Scope): void {
  const { stalemated } = g.turn;
  const isStuck = g.callRoutine("is stalemated", { result: "i32" }, (inner) =>
    ir.any(maySwap(g.rt), () => canMove(inner, playRule)).not(),
  );
  stalemated.update((mask) => mask.and(playerBit(g.mover).invert()).or(isStuck.shl(g.mover)));
}

export class Legal {
  /** Whether some moves are written before it is known that they are legal. Final once the module is. */
  private tested: boolean;
  private readonly streams: Streams;

  constructor(private readonly rt: Runtime) {
    this.tested = rt.rules.meta.some((rule) => rule.allows);
    this.streams = rt.use(Streams);
  }

  /** A sink whose moves must meet `condition` afterwards, which is tested only when they are picked or listed. */
  postpone(out: Sink, condition: BoolCode): Sink {
    const { rt } = this;
    const outerBytes = 4 * (out.mode.thens?.length ?? 0);
    const func = rt.module.func("postponed test", { params: 1, result: "i32" }, (address) => {
      const move = new MoveRecord(address);
      return holdsAfter(Scope.routine(rt), move, condition, move.end.sub(outerBytes));
    });
    this.tested = true;
    return out.with({ lazy: false, test: rt.module.indexOf(func) + 1 });
  }

  /** Writes them all at the top. There is at least one. */
  list(): MoveList {
    const { top } = this.streams;
    const func = this.rt.func("list moves", {}, () => {
      const start = ir.hold(top);
      this.generateAll();
      ir.when(this.isTested, () => {
        const kept = ir.variable(start);
        new MoveList(start, ir.hold(top)).forEach((move) =>
          ir.when(this.passes(move), () => {
            const size = move.get("size");
            ir.copy(kept, move.address, size);
            kept.increment(size);
          }),
        );
        top.set(kept);
      });
      this.passIfNone(start);
    });
    const start = ir.hold(top);
    ir.call(func);
    return new MoveList(start, ir.hold(top));
  }

  /** Writes some of them at the top, and picks one of all uniformly. */
  pick(): MoveRecord {
    const { rt } = this;
    const random = rt.use(Random);
    if (!rt.fast("playouts sample a move without building the others")) {
      const all = this.list();
      return all.at(random.below(all.count()));
    }
    const { top } = this.streams;
    const start = ir.hold(top);
    // Generating again would roll the dice again, and favour the throws that allow more moves.
    // A swap is offered after the play rule, which is sampled as if it gave all the moves.
    const attempts = ir.late(() => (this.tested && random.used ? 0 : SAMPLE_ATTEMPTS));
    const countsAll = ir.late(() => Number(!random.used && !rt.use(Sampler).stopsEarly));
    const address = ir.search(start, (answer) => {
      ir.range(0, maySwap(rt).and(countsAll.not()).select(0, attempts), () => {
        this.generateOne();
        ir.when(top.eq(start), () => {
          this.passIfNone(start);
          answer(start);
        });
        ir.when(
          ir.any(this.isTested.not(), () => this.passes(new MoveRecord(start))),
          () => answer(start),
        );
        top.set(start);
      });
      answer(ir.call(rt.func("pick from list", { result: "i32" }, () => this.pickFromList())));
    });
    return new MoveRecord(address);
  }

  private get isTested(): Expr {
    return ir.late(() => Number(this.tested));
  }

  private pickFromList(): Expr {
    const { streams } = this;
    const start = ir.hold(streams.top);
    this.generateAll();
    return streams.framed((candidates) => {
      new MoveList(start, ir.hold(streams.top)).forEach((move) => ir.store("i32", streams.takeSpare(4), move.address));
      const left = ir.variable(streams.spare.sub(candidates).shrU(2));
      return ir.search(start, (answer) => {
        ir.loopWhile(
          () => left.gt(0),
          () => {
            const slot = candidates.add(this.rt.use(Random).below(left).shl(2));
            const move = new MoveRecord(ir.load("i32", slot));
            ir.when(this.passes(move), () => answer(move.address));
            left.increment(-1);
            ir.store("i32", slot, ir.load("i32", candidates.add(left.shl(2))));
          },
        );
        streams.top.set(start);
        this.passIfNone(start);
      });
    });
  }

  private generateAll(): void {
    const { open } = this.rt.use(Lottery);
    ir.withValue(open, 0, () => this.rt.use(Sampler).keepingAll(() => ir.call(this.generation())));
  }

  private generateOne(): void {
    const sampler = this.rt.use(Sampler);
    const func = this.generation();
    this.rt.use(Lottery).hold((again) => {
      if (again) sampler.dropKept();
      sampler.begin();
      (again ? ir.call : ir.callHot)(func);
    });
  }

  private generation(): Func {
    const { rt } = this;
    const { optimize } = rt.options;
    return rt.func("generate", {}, () => {
      const g = Scope.routine(rt, true);
      const base = new Sink(rt, {
        kind: "list",
        sampled: optimize,
        lazy: optimize,
        sole: optimize ? "next" : undefined,
        pooled: optimize ? "next" : undefined,
      });
      const out = rt.rules.meta.reduceRight((sink, rule) => sink.followedBy(rule.then), base);
      playRule(g, out);
      ir.when(maySwap(rt), () => {
        const other = rt.use(LastMove).mover.get();
        const { mover } = g;
        ir.when(other.ne(mover).and(other.gt(0)), () => addSwap(out, mover, other, mover));
      });
    });
  }

  private passes(move: MoveRecord): Expr {
    const { rt } = this;
    const func = rt.func("is legal", { params: 1, result: "i32" }, (address) => {
      const record = new MoveRecord(address);
      const flags = record.get("flags");
      const test = flags.shrU(FLAGS.test);
      ir.store("i32", address, flags.and((1 << FLAGS.test) - 1), HEADER.flags);
      const g = Scope.routine(rt);
      return ir.all(
        ir.any(test.not(), () => ir.callIndirect(test.sub(1), "i32", address)),
        ...rt.rules.meta.map(
          ({ allows }) =>
            () =>
              allows?.(g, record, true),
        ),
      );
    });
    return ir.call(func, move.address);
  }

  private passIfNone(start: Expr): void {
    ir.when(this.streams.top.eq(start), () => addPass(new Sink(this.rt, { kind: "list" }), true));
  }
}
