/** Picking a playout's move without listing the others. One copy of the play rule serves both to sample and to list. */
import { type Expr, type Func, ir } from "../../ir/index.js";
import type { Runtime } from "../../runtime/index.js";
import {
  generateMoves,
  isLegal,
  MoveList,
  MoveRecord,
  maySwap,
  needsTesting,
  offerMoves,
  passIfNone,
  pickLegal,
  Random,
  Streams,
  Turn,
} from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { hasTests } from "./postponed.js";
import { RejectionSampler } from "./rejection.js";
import { ReservoirSampler } from "./reservoir.js";
import type { Strategy } from "./strategy.js";
import { StrategySink } from "./strategy-sink.js";

export const SAMPLED_MOVE = new FastPath("playouts sample a move without building the others");

/** After this many sampled moves have failed their test, all are listed. */
const SAMPLE_ATTEMPTS = 2;
const OF_PLAY_RULE: Strategy = { sampled: true, mayPostpone: true, sole: "next", untouched: "next" };

const generation = (rt: Runtime): Func =>
  rt.func("generate", {}, () => offerMoves(rt, new StrategySink(rt, { kind: "list" }, OF_PLAY_RULE)));

function generateOne(rt: Runtime): void {
  const reservoir = rt.use(ReservoirSampler);
  const func = generation(rt);
  rt.use(RejectionSampler).sample((again) => {
    if (again) reservoir.dropKept();
    reservoir.begin();
    (again ? ir.callSeldom : ir.callHot)(func);
  });
}

/** Rejection sampling without replacement, among all the generated moves. */
function pickFromList(rt: Runtime): Expr {
  const streams = rt.use(Streams);
  const start = ir.hold(streams.top);
  generateMoves(rt);
  return streams.framed((candidates) => {
    new MoveList(start, ir.hold(streams.top)).forEach((move) => ir.store("i32", streams.takeSpare(4), move.address));
    const left = ir.variable(streams.spare.sub(candidates).shrU(2));
    return ir.search(start, (answer) => {
      ir.loopWhile(
        () => left.gt(0),
        () => {
          const slot = candidates.add(rt.use(Random).below(left).shl(2));
          const move = new MoveRecord(ir.load("i32", slot));
          ir.when(isLegal(rt, move), () => answer(move.address));
          left.increment(-1);
          ir.store("i32", slot, ir.load("i32", candidates.add(left.shl(2))));
        },
      );
      streams.top.set(start);
      passIfNone(rt, start);
    });
  });
}

export const keepingAll = override(generateMoves, (_, rt) =>
  ir.withValue(rt.use(RejectionSampler).open, 0, () =>
    rt.use(ReservoirSampler).keepingAll(() => ir.call(generation(rt))),
  ),
);

export const keepingOne = override(pickLegal, (_, rt) => {
  SAMPLED_MOVE.take(rt);
  const random = rt.use(Random);
  const { top } = rt.use(Streams);
  const start = ir.hold(top);
  // Generating again would roll the dice again, and favour the throws that allow more moves.
  const attempts = ir.late(() => (hasTests(rt) && random.usedInPlay ? 0 : SAMPLE_ATTEMPTS));
  // A swap is offered after the play rule, which is sampled as if it gave all the moves.
  const countsAll = ir.late(() => Number(!random.usedInPlay && !rt.use(ReservoirSampler).stopsEarly));
  const pick = (recall: () => void) =>
    ir.search(start, (answer) => {
      ir.range(0, maySwap(rt).and(countsAll.not()).select(0, attempts), () => {
        recall();
        generateOne(rt);
        ir.when(top.eq(start), () => {
          passIfNone(rt, start);
          answer(start);
        });
        ir.when(
          ir.any(needsTesting(rt).not(), () => isLegal(rt, new MoveRecord(start))),
          () => answer(start),
        );
        top.set(start);
      });
      answer(ir.callSeldom(rt.func("pick from list", { result: "i32" }, () => pickFromList(rt))));
    });
  return new MoveRecord(rt.use(Turn).unmoved(pick));
});
