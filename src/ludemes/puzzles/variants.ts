/** What the orderings mean in a deduction puzzle. */
import { type Expr, ir } from "../../ir/index.js";
import type { IntCode, Scope } from "../../runtime/index.js";
import { Entries } from "../../runtime/index.js";
import { argsOf, useOf } from "../code.js";
import { openSites } from "./open-sites.js";
import { satisfy } from "./satisfy.js";

/** The open sites of the game's own `satisfy`. */
const sitesToFill = (g: Scope) => openSites(g, argsOf(g.rt.rules.phases[0].play, satisfy)?.constraints ?? []);

/**
 * The operands of an ordering are sites, whose values are compared once both are set. A count can rise and fall as
 * the puzzle is filled in, so it is compared only once no site is open.
 */
export function compareEntries(g: Scope, op: "lt" | "le" | "gt" | "ge", ...operands: [IntCode, IntCode]): Expr {
  const entries = g.use(Entries);
  const { use } = g.board;
  const hasCount = operands.some((operand) => /^(?:count|size)/.test(useOf(operand)?.ludeme.name ?? ""));
  const bug = "in a puzzle Ludii compares the values on two sites, and takes a count for a site";
  if (hasCount && !g.rt.followsBug("quirk/puzzle-ordering", bug))
    return ir.any(sitesToFill(g).isEmpty().not(), () => ir.hold(operands[0](g))[op](operands[1](g)));
  const [a, b] = operands.map((operand) => ir.hold(operand(g)));
  const areSet = entries.isSet(use, a).and(entries.isSet(use, b));
  return areSet.not().or(entries.valueAt(use, a)[op](entries.valueAt(use, b)));
}
