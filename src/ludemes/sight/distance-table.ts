/** Distances over the empty board. */
import type { Relation, SiteUse } from "../../board/index.js";
import { type Expr, ir, Table } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { fixedDirections, SMALL_BOARD } from "../../runtime/index.js";
import { SiteQueue } from "../movement/site-queue.js";

const PRECEDENCE: readonly Relation[] = ["Adjacent", "All", "OffDiagonal", "Diagonal", "Orthogonal"];

export const measuresBy = (relation: Relation) => `distances ${relation}`;

/** The relation to measure by. Ludii keeps one table for a game, whichever relations its rules ask for. */
export function relationMeasured({ rt }: Scope, asked: Relation): Relation {
  const tabled = PRECEDENCE.find((one) => rt.has(measuresBy(one))) ?? asked;
  const bug = `Ludii measures this by ${tabled} steps, because another rule of the game does`;
  return tabled !== asked && rt.followsBug("one-distance-table", bug) ? tabled : asked;
}

/** The steps from a site of the board to any other, or -1 where there is no way. */
export function distancesFrom(g: Scope, type: SiteUse, relation: Relation, from: Expr): (to: Expr) => Expr {
  const { rt, board } = g;
  const count = board.count(type);
  const key = `distances ${type} ${relation}`;
  const row = (site: number) => board.topology.distancesFrom(type, [site], relation);
  const origin = from.constant;
  if (origin !== undefined) {
    const table = rt.memo(`${key} ${origin}`, () => new Table(row(origin)));
    return (to) => table.at(to);
  }
  if (count <= SMALL_BOARD) {
    const table = () => rt.memo(key, () => new Table(Array.from({ length: count }, (_, site) => row(site)).flat()));
    return (to) => table().at(from.mul(count).add(to));
  }

  const measure = rt.func(key, { params: 2 }, (site, address) => {
    const place = (at: Expr) => address.add(at.shl(1));
    const queue = new SiteQueue(count);
    ir.fill(address, 255, 2 * count);
    ir.store("i16", place(site), 0);
    queue.push(site);
    queue.forEach((near) => {
      const steps = ir.load("i16", place(near)).add(1);
      board.steps(type, near, fixedDirections(relation)).forEach((far) =>
        ir.when(ir.load("i16", place(far)).lt(0), () => {
          ir.store("i16", place(far), steps);
          queue.push(far);
        }),
      );
    });
  });
  const address = ir.scratch(2 * count);
  ir.call(measure, from, address);
  return (to) => ir.load("i16", address.add(to.shl(1)));
}
