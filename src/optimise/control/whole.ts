/** A rule that is all of a consequence is told so, if it can make use of that. */

import { doLudeme, sow, useOf } from "../../ludemes/index.js";
import type { MovesCode } from "../../runtime/index.js";
import { writeConsequence } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { withStrategy } from "../sampling/strategy-sink.js";

/** Whether, as all of a consequence, a rule may change the state in place of writing actions, or hand that right on. */
export function actsAtOnce(rule: MovesCode): boolean {
  const ludeme = useOf(rule)?.ludeme;
  return ludeme === sow || ludeme === doLudeme;
}

export const wholeConsequence = override(writeConsequence, (plain, g, code, out) =>
  plain(g, code, actsAtOnce(code) ? withStrategy(out, { whole: "next" }) : out),
);
