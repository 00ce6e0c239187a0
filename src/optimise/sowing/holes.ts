/** Questions about a row of holes. Which are empty is past guessing, so all are asked, and no branch follows the answers. */

import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import { useOf } from "../../ludemes/code.js";
import { SOWING } from "../../ludemes/sowing/feature.js";
import type { BoolCode, RegionCode } from "../../runtime/code.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";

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
  { mode }: Sink,
): Region | undefined {
  const isCheap = mode.sole !== "this" || (useOf(condition)?.size ?? Infinity) <= SMALL_CONDITION;
  const fits = g.rt.has(SOWING) && (mode.direct || (mode.sampled && among.limit <= MOST_HOLES && isCheap));
  if (!fits || !g.rt.fast("the holes that can be sown are gathered without branches")) return undefined;
  return among.filter((hole) => condition(scopeOf(hole)));
}

/** How many seeds lie in those of some holes that are `counted`, if it is best to go through all of them. */
export function seedsIn(
  g: Scope,
  type: SiteUse | undefined,
  holes: RegionCode,
  counted: () => Region,
): Expr | undefined {
  if (!g.rt.has(SOWING) || !g.pieces.counted || !g.rt.fast("seeds are added up without branches")) return undefined;
  const [sites, area] = [counted(), holes(g)];
  const word = area.limit <= 64 ? ir.pin(sites.word(0)) : undefined;
  const total = ir.variable(0);
  const add = (hole: Expr) =>
    total.increment((word?.bit(hole) ?? sites.has(hole)).mul(g.pieces.at(type, hole).height()));
  if (area.fixed && area.fixed.length <= MOST_ADDED_IN_LINE) for (const hole of area.fixed) add(ir.int(hole));
  else area.forEach(add);
  return ir.hold(total);
}
