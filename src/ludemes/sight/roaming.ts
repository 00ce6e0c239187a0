/** Distances by the steps that a rule allows in the present position. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { DirectionsCode, IntCode, MovesCode, Region, Scope } from "../../runtime/index.js";
import { facingOf, overridable } from "../../runtime/index.js";
import type { To } from "../clauses/types.js";
import { argsOf } from "../code.js";
import { SiteQueue } from "../movement/site-queue.js";
import { step } from "../movement/step.js";

export interface Roaming {
  readonly type: SiteUse;
  readonly step: MovesCode;
  /** Gives the next rotation from the present one, as `(value)`, before each site but the first is left. */
  readonly newRotation: IntCode | undefined;
}

export function stepRulesOf(rule: MovesCode): { directions: DirectionsCode; to: To } {
  const [effect] = step;
  const rules = argsOf(rule, effect);
  if (!rules) throw new Fault("rules/step-expected", "Only a (step ...) can measure a distance.", { span: rule.span });
  return rules;
}

/**
 * Searches outward from a site of the board, for one step and then up to `most`, and reports the sites reached. As in
 * Ludii, a site two or more steps away is reached once more if another at its distance can step to it.
 */
export const roam = overridable(
  (
    g: Scope,
    { type, step: rule, newRotation }: Roaming,
    origin: Expr,
    most: Int,
    reached: (sites: Region, steps: Expr) => void,
  ): void => {
    const { rt, board, pieces, regions } = g;
    const { directions, to } = stepRulesOf(rule);
    const traveller = pieces.at(type, origin).what();
    const turns = rt.has("rotations");
    const rotation =
      turns || newRotation ? ir.variable(turns ? pieces.at(type, origin).get("rotation") : 0) : undefined;
    const closed = regions.set();
    const fresh = regions.set();
    const queue = new SiteQueue(board.count(type), 2 * board.count(type) + 1);
    const first = ir.variable(0);
    const steps = ir.variable(1);

    const leave = (site: Expr) => {
      if (newRotation) ir.when(steps.gt(1), () => rotation?.set(newRotation(g.with({ value: rotation }))));
      const facing = () => facingOf(g, () => traveller.select(traveller, pieces.at(type, site).what()));
      const here = g.with({ from: site });
      const ways = directions(here, { type, site, facing, rotation: rotation && ir.hold(rotation) });
      board.neighbours(type, site, ways).forEach((next) =>
        ir.when(
          ir.all(closed.has(next).or(fresh.has(next)).not(), () => to.if?.(here.with({ to: next }))),
          () => {
            fresh.add(next);
            queue.push(next);
            reached(regions.single(next), ir.hold(steps));
          },
        ),
      );
    };

    closed.add(origin);
    queue.push(origin);
    const open = regions.set();
    ir.loopWhile(
      () => first.lt(queue.length).and(steps.le(ir.int(most).atLeast(1))),
      () => {
        const end = ir.hold(queue.length);
        ir.range(first, end, (place) => leave(queue.at(place)));
        ir.when(steps.eq(1), () => open.assign(fresh.region));
        closed.addAll(open.region);
        open.assign(fresh.region);
        fresh.clear();
        first.set(end);
        steps.increment();
      },
    );
  },
);

/** The language's `Infinity`. */
export const NO_WAY = 1_000_000_000;

/** The fewest steps from a site of the board to one of some others. */
export const stepsToNearest = overridable((g: Scope, roaming: Roaming, origin: Expr, targets: Region) =>
  ir.search(NO_WAY, (answer) =>
    roam(g, roaming, origin, NO_WAY, (sites, steps) =>
      ir.when(sites.only ? targets.has(sites.only) : sites.intersection(targets).isEmpty().not(), () => answer(steps)),
    ),
  ),
);
