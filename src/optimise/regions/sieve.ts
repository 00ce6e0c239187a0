/** The sites that meet a condition. The commonest conditions are sets already, and need no test of each site. */

import type { SiteUse } from "../../board/index.js";
import type { BoolCode, Region, Register, Scope } from "../../runtime/index.js";
import { CHANCE_IN_PLAY } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { hoistedTruthSetOf, truthSetOf } from "./truth-set.js";

export const AS_A_SET = new FastPath("a condition on sites is read as a set");

/** The sites of the board that meet a condition, if its shape shows them without a test of each. */
export function asSet(g: Scope, type: SiteUse, condition: BoolCode, register: Register): Region | undefined {
  const truth = type === g.board.use ? hoistedTruthSetOf(g, condition, register) : undefined;
  if (!truth?.exact || !AS_A_SET.take(g.rt)) return undefined;
  return truth.sites().intersection(g.regions.run(0, g.board.count(type)));
}

/** Those of some sites at which a condition may hold, and whether it is sure to. It sees each in the `registers`. */
export function sift(
  g: Scope,
  among: Region,
  condition: BoolCode,
  ...registers: Register[]
): { sites: Region; exact: boolean } {
  const count = g.board.count(g.board.use);
  const isSet = !among.only && !among.overflow && among.limit <= g.regions.capacity;
  const truth = isSet ? truthSetOf(g, condition, ...registers) : undefined;
  const exact = truth?.exact === true && among.limit <= count;
  // A test that is skipped might have drawn a random number.
  if (!truth || (!truth.exact && g.rt.has(CHANCE_IN_PLAY)) || !AS_A_SET.take(g.rt))
    return { sites: among, exact: false };
  const beyond = g.regions.run(count, Math.max(count, among.limit));
  return { sites: among.intersection(truth.sites().union(beyond)), exact };
}
