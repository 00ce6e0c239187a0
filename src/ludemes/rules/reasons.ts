/** Which alternatives made a condition hold, as the text has them. Only choices cost code: the rest follows from the text. */
import { ir } from "../../ir/index.js";
import type { Span } from "../../language/index.js";
import { type BoolCode, type Explain, type Scope, Series, SUBGAME } from "../../runtime/index.js";
import { useOf } from "../code.js";
import type { Declaration } from "../declaration.js";
import { allOf, both, eitherOfTwo, ifCondition, not, oneOf } from "../math/logic.js";
import type { Args, Params } from "../signature.js";

type Note = (part: Span) => void;

/** The use behind some code, before the optimiser respelled it. */
const writtenUse = (code: BoolCode) => useOf(code)?.original ?? useOf(code);

function written<P extends Params>(code: BoolCode, ludeme: Declaration<P>): Args<P> | undefined {
  const use = writtenUse(code);
  return use?.ludeme === ludeme ? (use.args as Args<P>) : undefined;
}

/** Given the `truth` of a condition, notes each operand that settled a junction, and each test of an `if` that held. */
function explain(g: Scope, code: BoolCode, truth: boolean, note: Note): void {
  const noted = (part: BoolCode) => {
    const use = writtenUse(part);
    if (use) note(use.form);
  };
  const denied = written(code, not);
  if (denied) return explain(g, denied.condition, !truth, note);
  const fork = written(code, ifCondition);
  if (fork) {
    const take = (holds: boolean) => () => {
      if (holds) noted(fork.condition);
      explain(g, fork.condition, holds, note);
      explain(g, holds ? fork.yes : fork.no, truth, note);
    };
    return ir.when(fork.condition(g), take(true), take(false));
  }
  for (const [pair, list, settledBy] of [
    [both, allOf, false],
    [eitherOfTwo, oneOf, true],
  ] as const) {
    const two = written(code, pair);
    const parts = two ? [two.a, two.b] : (written(code, list)?.conditions ?? []);
    const settle = ([part, ...rest]: readonly BoolCode[]): void => {
      const take = () => {
        noted(part);
        explain(g, part, truth, note);
      };
      if (rest.length === 0) take();
      else ir.when(part(g).ne(0).eq(Number(truth)), take, () => settle(rest));
    };
    if (truth !== settledBy) for (const part of parts) explain(g, part, truth, note);
    else if (parts.length > 0) settle(parts);
  }
}

/** For the end rule at hand. The rules of a match follow no move, so nothing asks for their reasons. */
export function explaining(g: Scope, conditions: readonly BoolCode[], register?: "player" | "track"): Explain {
  const asked = g.rt.has(SUBGAME) && g.use(Series).judging ? [] : conditions;
  return (scope, subject, note) => {
    for (const condition of asked)
      explain(register ? scope.with({ [register]: subject }) : scope, condition, true, note);
  };
}
