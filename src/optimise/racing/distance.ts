/**
 * Rejection sampling for `(max Distance ...)`, where measuring a move searches the rest of the turn. A playout draws a
 * move, and only if that is not kept picks again among those that are.
 */

import { ir } from "../../ir/index.js";
import { farthestOf, isAlwaysKept, offerFarthest } from "../../ludemes/index.js";
import { MoveRecord, Random } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { ReservoirSampler } from "../sampling/reservoir.js";
import { strategyOf } from "../sampling/strategy-sink.js";

export const DRAWN_FIRST = new FastPath("a playout measures the distance of the move that it draws first");

export const drawnFirst = override(offerFarthest, (plain, g, rivals, out) => {
  if (strategyOf(out).sole !== "this") return plain(g, rivals, out);
  DRAWN_FIRST.take(g.rt);
  const { all, count, isChoice, measure } = rivals;
  const reservoir = g.use(ReservoirSampler);
  reservoir.stopsEarly = true;
  const [drawn, isDrawnKept] = [ir.variable(0), ir.variable(0)];
  ir.when(ir.all(isChoice, reservoir.kept), () => {
    drawn.set(all.at(g.use(Random).below(count)).address);
    isDrawnKept.set(isAlwaysKept(measure(new MoveRecord(drawn))));
  });
  ir.unless(isDrawnKept, () => {
    const forEachKept = farthestOf(g, rivals);
    ir.when(drawn, () => forEachKept((move) => isDrawnKept.set(isDrawnKept.or(move.address.eq(drawn)))));
    ir.unless(isDrawnKept, () => forEachKept((move) => out.forward(move)));
  });
  ir.when(isDrawnKept, () => out.forward(new MoveRecord(drawn)));
});
