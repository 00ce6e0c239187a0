/** Reading the shape of a rule. */
import { ir } from "../ir/index.js";
import type { Code, MovesCode } from "../runtime/code.js";
import { type Register, Scope } from "../runtime/scope.js";
import { useOf } from "./code.js";
import type { Use } from "./declaration.js";

/** Whether some code, or any ludeme within it, passes a test. Code that the compiler made up may hide anything. */
export function mentions(code: object, test: (use: Use) => boolean): boolean {
  const within = (use: Use): boolean => test(use) || use.children.some(within);
  const use = useOf(code);
  return !use || within(use);
}

/** Like `mentions`, for a rule together with those of all the pieces. */
export const reaches = (g: Scope, rule: MovesCode, test: (use: Use) => boolean): boolean =>
  [rule, ...g.equipment.pieces.map((kind) => kind.moves)].some((one) => one && mentions(one, test));

/** Whether evaluating `code` may read any of these registers. */
export function reads(g: Scope, code: Code<unknown>, ...registers: readonly Register[]): boolean {
  let found = false;
  const watching = new Scope(g.rt, {
    unbound: false,
    read(wanted) {
      found ||= registers.includes(wanted);
      return ir.hold(ir.variable(0));
    },
    spill() {
      found = true;
    },
  });
  ir.dryRun(() => code(watching));
  return found;
}
