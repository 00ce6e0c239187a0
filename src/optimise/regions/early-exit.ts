/** Early exit: a count that is only compared with a constant need not go past it. */
import { ir } from "../../ir/index.js";
import { boundedCountOf, comparable, constantOf } from "../../ludemes/index.js";
import { FastPath, override } from "../fast-path.js";

export const EARLY_EXIT = new FastPath("counting stops once a comparison is settled");

export const countWithEarlyExit = override(comparable, (plain, g, code, relation, other) => {
  const count = boundedCountOf(code);
  const bound = count && constantOf(g, other);
  if (!count || bound === undefined) return plain(g, code, relation, other);
  EARLY_EXIT.take(g.rt);
  const isSettledAtBound = relation === "lt" || relation === "ge";
  return ir.hold(count(g, Math.max(isSettledAtBound ? bound : bound + 1, 1)));
});
