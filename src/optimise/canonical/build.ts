/** How a rewriting makes uses that the text does not have. */

import type { Args, Declaration, Params, Use } from "../../ludemes/index.js";
import { literalOf, useOf } from "../../ludemes/index.js";
import type { Code, IntCode } from "../../runtime/index.js";

/** What tells a use from the others of its declaration: its children in order, and a word for anything else. */
export type Operand = Use | string;

/** Makes a use at the place of the one that is rewritten, and gives its code. */
export type Build<C> = <P extends Params>(ludeme: Declaration<P>, args: Args<P>, operands: readonly Operand[]) => C;

/** For an argument that is a use or a literal. */
export function operandOf(code: Code<unknown, never>): Operand {
  const operand = useOf(code) ?? literalOf(code as IntCode)?.toString();
  if (operand === undefined) throw new Error("an operand must be a use or a literal");
  return operand;
}
