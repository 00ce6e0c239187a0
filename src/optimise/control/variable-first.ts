/** `(do (set Var ...) next:...)`, which changes too little to need a copy of the state. */

import { ir } from "../../ir/index.js";
import { argsOf, changeVariable, following, offerNext } from "../../ludemes/index.js";
import { Actions, hasDice, prefixOf, SIMULTANEOUS, Streams, setVariable, Variables } from "../../runtime/index.js";
import { mayWriteStalemate } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { isWholeConsequence, withStrategy } from "../sampling/strategy-sink.js";
import { actsAtOnce } from "./whole.js";

export const VARIABLE_FIRST = new FastPath("a variable that is set before the moves is all that is copied");

export const variableFirst = override(following, (plain, g, first, next, out) => {
  const { rt } = g;
  const setting = argsOf(first, changeVariable);
  if (!setting || setting.then || rt.has(SIMULTANEOUS) || rt.options.watch || mayWriteStalemate(g, next))
    return plain(g, first, next, out);
  VARIABLE_FIRST.take(rt);
  // With dice, the moves of `next` are counted, so they must be written.
  const whole = isWholeConsequence(out) && actsAtOnce(next) && !hasDice(g.rt) ? "next" : undefined;
  const [streams, prefix, { name }] = [rt.use(Streams), prefixOf(rt), setting];
  const value = ir.hold(setting.value(g));
  const goOn = () =>
    g
      .use(Variables)
      .named(name)
      .override(value, () => offerNext(g, next, withStrategy(out.with({ prefixed: true }), { whole })));
  if (out.search) goOn();
  else
    streams.framed((start) => {
      if (out.mode.prefixed) streams.appendSpare(ir.hold(prefix.start), ir.hold(prefix.end));
      streams.writeSpare(rt.use(Actions).encode(setVariable({ name, value }), false));
      ir.withValue(prefix.start, start, () => ir.withValue(prefix.end, streams.spare, goOn));
    });
});
