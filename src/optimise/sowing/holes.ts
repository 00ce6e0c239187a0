/** Branchless loops over a row of holes. The processor cannot predict which are empty, so all of them are asked. */

import { type Expr, ir } from "../../ir/index.js";
import { SOWING, sitesHolding, tally, useOf } from "../../ludemes/index.js";
import type { BoolCode, Region, Scope, Sink } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { strategyOf } from "../sampling/strategy-sink.js";

export const BRANCHLESS_HOLES = new FastPath("the holes that can be sown are gathered without branches");
export const BRANCHLESS_SUM = new FastPath("seeds are added up without branches");

const MOST_HOLES = 128;
const MOST_ADDED_IN_LINE = 32;
/** A larger condition is better asked of few holes, where that is possible. */
const SMALL_CONDITION = 12;

/** The holes among some that meet a condition, if a playout does best to ask them all. `scopeOf` gives what it sees. */
export function chosenHoles(
  g: Scope,
  among: Region,
  condition: BoolCode,
  scopeOf: (hole: Expr) => Scope,
  out: Sink,
): Region | undefined {
  const { sole, direct, sampled } = strategyOf(out);
  const isCheap = sole !== "this" || (useOf(condition)?.size ?? Infinity) <= SMALL_CONDITION;
  const fits = g.rt.has(SOWING) && (direct || (sampled && among.limit <= MOST_HOLES && isCheap));
  if (!fits) return undefined;
  BRANCHLESS_HOLES.take(g.rt);
  return among.filter((hole) => condition(scopeOf(hole)));
}

export const summedSeeds = override(tally, (plain, g, a, owners) => {
  if (!a.in || a.if || !g.rt.has(SOWING) || !g.pieces.counted) return plain(g, a, owners);
  BRANCHLESS_SUM.take(g.rt);
  const [sites, area] = [sitesHolding(g, { ...a, in: undefined }, owners), a.in(g)];
  const word = area.limit <= 64 ? ir.pin(sites.word(0)) : undefined;
  const total = ir.variable(0);
  const add = (hole: Expr) =>
    total.increment((word?.bit(hole) ?? sites.has(hole)).mul(g.pieces.at(a.type, hole).height()));
  if (area.fixed && area.fixed.length <= MOST_ADDED_IN_LINE) for (const hole of area.fixed) add(ir.int(hole));
  else area.forEach(add);
  return ir.hold(total);
});
