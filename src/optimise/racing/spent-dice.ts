/** Pruning by the dice that are left to spend. */

import type { Expr } from "../../ir/index.js";
import { ir } from "../../ir/index.js";
import {
  allOf,
  argsOf,
  constantOf,
  forEachDie,
  notEquals,
  registerOf,
  waysAmong,
  waysToSpend,
} from "../../ludemes/index.js";
import type { BoolCode, IntCode, MovesCode, Scope } from "../../runtime/index.js";
import { effectsOf } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";

export const UNSPENT_DICE = new FastPath("spent dice are not tried");
export const NO_DICE_LEFT = new FastPath("pieces are not visited once the dice are spent");

/** Whether a condition says, perhaps among other things, that `(pips)` is not 0. */
function needsPips(g: Scope, condition: BoolCode | undefined): boolean {
  const conditions = argsOf(condition, allOf)?.conditions;
  if (conditions) return conditions.some((one) => needsPips(g, one));
  const unequal = argsOf(condition, notEquals);
  const sides = unequal ? [unequal.a, unequal.b.number] : [];
  return sides.some((side, i) => registerOf(side) === "pips" && constantOf(g, sides[1 - i]) === 0);
}

export const unspentDice = override(waysToSpend, (plain, g, rules) =>
  needsPips(g, rules.if) && UNSPENT_DICE.take(g.rt) ? waysAmong(g, rules, "unspent") : plain(g, rules),
);

/** For a piece's rule that is a `forEach Die`: how many ways it has, if that is the same for every piece. */
export function waysOfEachPiece(g: Scope, rule: MovesCode): Expr | undefined {
  const rules = argsOf(rule, forEachDie);
  const isFixed = (code: IntCode | undefined) =>
    !code || (constantOf(g, code) !== undefined && !effectsOf(g, code).readsRegister("from", "level"));
  const isShared = rules && isFixed(rules.set) && isFixed(rules.combined);
  return isShared && NO_DICE_LEFT.take(g.rt) ? ir.pin(waysToSpend(g, rules).length) : undefined;
}
