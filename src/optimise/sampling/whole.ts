/** A rule that is all of a consequence is told so, if it can make use of that. */
import { writeConsequence } from "../../runtime/moves/sink.js";
import { override } from "../fast-path.js";
import { withStrategy } from "./strategy-sink.js";

export const wholeConsequence = override(writeConsequence, (plain, g, code, out) =>
  plain(g, code, code.actsAtOnce ? withStrategy(out, { whole: "next" }) : out),
);
