import { ir } from "../ir/index.js";
import type { Code, MovesCode } from "../runtime/code.js";
import { type Register, Scope } from "../runtime/scope.js";
import { useOf } from "./code.js";
import type { Use } from "./declaration.js";

/** The arguments of some code, if it is a use of one of these ludemes. The caller states their types. */
export function argsOf<A>(code: object | undefined, ...names: readonly string[]): A | undefined {
  const use = useOf(code);
  return use && names.includes(use.ludeme.name) ? (use.args as A) : undefined;
}

/** Whether it is written as just these words, such as `(last To)`. */
export function isWritten(code: object | undefined, words: string): boolean {
  const use = useOf(code);
  return use?.ludeme.name === words && use.form.items.length === words.split(" ").length - 1;
}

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

/** The rules that an `and` or `or` without a `then` joins, or else the rule itself. */
export function joinedRules(rule: MovesCode): readonly MovesCode[] {
  const a = argsOf<{ first: MovesCode; second: MovesCode; rules?: MovesCode[]; then?: MovesCode }>(rule, "and", "or");
  return a && !a.then ? (a.rules ?? [a.first, a.second]).flatMap(joinedRules) : [rule];
}
