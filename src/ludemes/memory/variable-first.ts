/** `(do (set Var ...) next:...)`, which changes too little to need a copy of the state. */
import { ir } from "../../ir/index.js";
import { Actions } from "../../runtime/actions/action.js";
import { setVariable } from "../../runtime/actions/memory.js";
import type { IntCode, MovesCode } from "../../runtime/code.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import { prefixOf, type Sink } from "../../runtime/moves/sink.js";
import { Streams } from "../../runtime/moves/streams.js";
import type { Scope } from "../../runtime/scope.js";
import { Variables } from "../../runtime/state/variables.js";
import { argsOf } from "../reading.js";

/** Like `afterPrefix`, if `first` only sets a variable; otherwise it builds nothing and gives false. */
export function afterVariable(g: Scope, first: MovesCode, out: Sink, body: (out: Sink) => void): boolean {
  const { rt } = g;
  const setting = argsOf<{ name?: string; value: IntCode; then?: MovesCode }>(first, "set Var");
  if (!setting || setting.then || rt.has(SIMULTANEOUS) || rt.options.watch) return false;
  if (!rt.fast("a variable that is set before the moves is all that is copied")) return false;
  const [streams, prefix, { name }] = [rt.use(Streams), prefixOf(rt), setting];
  const value = ir.hold(setting.value(g));
  const goOn = () =>
    g
      .use(Variables)
      .named(name)
      .override(value, () => body(out.with({ prefixed: true })));
  if (out.search) goOn();
  else
    streams.framed((start) => {
      if (out.mode.prefixed) streams.appendSpare(ir.hold(prefix.start), ir.hold(prefix.end));
      streams.writeSpare(rt.use(Actions).encode(setVariable({ name, value }), false));
      ir.withValue(prefix.start, start, () => ir.withValue(prefix.end, streams.spare, goOn));
    });
  return true;
}
