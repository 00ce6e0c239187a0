/** Moves that can be counted or found without going through them in order. */
import { type Expr, ir } from "../../ir/index.js";
import type { Region, Sink } from "../../runtime/index.js";
import { Random } from "../../runtime/index.js";
import { ReservoirSampler } from "./reservoir.js";
import { strategyOf, withStrategy } from "./strategy-sink.js";

/** While one move is sampled: counts `each` moves for every origin, and has `offer` build one of them if it is kept. */
export function addPairs(out: Sink, origins: Region, each: Expr, offer: (origin: Expr, out: Sink) => void): void {
  const { rt } = out;
  const count = ir.pin(origins.count().mul(each));
  const one = withStrategy(out.exact(), { sampled: false, anyOne: true, sole: undefined, untouched: undefined });
  ir.when(count, () => rt.use(ReservoirSampler).offer(count, () => offer(rt.use(Random).among(origins), one)));
}

/** For moves that `quickly` can count or find, though not in their order. It is run unless all are wanted. */
export function inAnyOrder(out: Sink, quickly: (() => void) | undefined, inOrder: () => void): void {
  if (!quickly || !(strategyOf(out).sampled || (out.search && !out.mode.aimed))) inOrder();
  else ir.when(out.search ? true : out.rt.use(ReservoirSampler).kept, quickly, inOrder);
}
