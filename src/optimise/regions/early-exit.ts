/** Early exit: a count that is only compared with a constant need not go past it. */
import { ir } from "../../ir/index.js";
import { boundedCountOf } from "../../ludemes/counting.js";
import { comparable } from "../../ludemes/math/logic.js";
import { constantOf } from "../../ludemes/types.js";
import { FastPath, override } from "../fast-path.js";

export const EARLY_EXIT = new FastPath("counting stops once a comparison is settled");

export const countWithEarlyExit = override(comparable, (plain, g, code, other) => {
  const count = boundedCountOf(code);
  const bound = count && constantOf(g, other);
  if (!count || bound === undefined) return plain(g, code, other);
  EARLY_EXIT.take(g.rt);
  return ir.hold(count(g, Math.max(bound, 0) + 1));
});
