/**
 * The IR of the player in self-play: alpha-beta to a depth of one or two moves. The dice fall when the moves are listed,
 * so it compares afterstates, and the value that is learnt is that of a position before the next throw.
 */
import { type Expr, type Func, ir } from "../../ir/index.js";
import type { Companion } from "../companion.js";
import type { Plan } from "./plan.js";
import { countRecords } from "./reading.js";

export interface GreedyExports {
  /** Makes the best move, and gives the positions that it looked at. The search begins with the move `first` in the list. */
  playBest(free: number, depth: number, first: number): number;
}

const INFINITE = 2;

export function addGreedy(companion: Companion, plan: Plan, region: Expr, value: Func): void {
  const { module, manifest } = companion;
  const { mover, active, rank, team } = manifest.fields;
  const { players } = plan.inputs.game;
  const positions = module.global("positions");

  const resultOf = (place: Expr) => {
    if (players === 1) return place.eq(1).select(ir.f64(1), -1);
    return place.eq(0).select(
      ir.f64(0),
      ir
        .f64(players + 1)
        .sub(place.mul(2))
        .div(players - 1),
    );
  };
  const isAlly = (side: Expr) => {
    const moving = companion.read(mover);
    if (team.address < 0) return moving.eq(side);
    const own = companion.read(team, side);
    return moving.eq(side).or(own.ne(0).and(own.eq(companion.read(team, moving))));
  };

  /** Visits the records in a circle, from the one at `first`. */
  const eachRecord = (
    start: Expr,
    end: Expr,
    first: Expr,
    visit: (record: Expr, place: Expr, stop: () => void) => void,
  ) => {
    const count = countRecords(start, end);
    const skipped = ir.pin(first.rem(count.atLeast(1)));
    const record = ir.variable(start);
    ir.range(0, skipped, () => record.increment(ir.load("i32", record)));
    ir.range(0, count, (i, loop) => {
      visit(ir.hold(record), skipped.add(i), loop.break);
      record.increment(ir.load("i32", record));
      ir.when(record.ge(end), () => record.set(start));
    });
  };

  const signature = { params: ["i32", "i32", "i32", "f64"], result: "f64" } as const;
  /** The value for a side of the state that a move has left. Any value up to `floor` may stand for a lower one. */
  const after: Func = module.func("after", signature, (side, free, depth, floor) => {
    const place = companion.read(rank, side);
    const result = ir.variable(ir.f64(0));
    const replies = () => {
      const isOurs = isAlly(side);
      const killer = ir.pin(region.add(depth.shl(2)));
      const start = companion.game("saveAt", free);
      const end = companion.game("listAt", start);
      result.set(isOurs.select(ir.f64(-INFINITE), INFINITE));
      eachRecord(start, end, ir.load("i32", killer, plan.killers), (record, index, stop) => {
        companion.game("restoreFrom", free);
        companion.game("playAt", record, end);
        const found = ir.call(after, side, end, depth.sub(1), floor);
        ir.when(isOurs.select(found.gt(result), found.lt(result)), () => {
          result.set(found);
          ir.store("i32", killer, index, plan.killers);
        });
        ir.when(isOurs.not().and(result.le(floor)), stop);
      });
    };
    positions.increment();
    ir.when(
      companion.read(active).eq(0).or(place.ne(0)),
      // The sooner a win comes, the more it counts.
      () => result.set(resultOf(place).mul(depth.float().mul(0.01).add(1))),
      () => ir.when(depth, replies, () => result.set(ir.call(value, side, free))),
    );
    return result;
  });

  module.exported("playBest", { params: 3, result: "i32" }, (free, depth, first) => {
    const side = companion.read(mover);
    const start = companion.game("saveAt", free);
    const end = companion.game("listAt", start);
    const [best, most] = [ir.variable(start), ir.variable(ir.f64(-INFINITE))];
    positions.set(1);
    ir.when(start.add(ir.load("i32", start)).lt(end), () =>
      eachRecord(start, end, first, (record) => {
        companion.game("restoreFrom", free);
        companion.game("playAt", record, end);
        const found = ir.call(after, side, end, depth.sub(1), most);
        ir.when(found.gt(most), () => {
          most.set(found);
          best.set(record);
        });
      }),
    );
    companion.game("restoreFrom", free);
    companion.game("playAt", best, end);
    return positions;
  });
}
