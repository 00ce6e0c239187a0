/** Arithmetic on 32-bit whole numbers, which wraps around. */
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import type { Ludeme } from "../declaration.js";
import { either, list, opt } from "../signature.js";
import * as t from "../types.js";
import { realPower } from "./elementary.js";
import { eachValue } from "./lists.js";

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1];

interface Operator {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly concepts: readonly string[];
  apply(a: Expr, b: Expr, g: Scope): Expr;
}

const sample = (name: string, args: string, result: number) => [{ lud: `(${name} ${args})`, gives: String(result) }];

function ofTwo({ apply, ...operator }: Operator, doc: string, result: number): Ludeme {
  return ludeme({
    ...operator,
    returns: t.int,
    doc,
    params: { a: t.int, b: t.int },
    examples: sample(operator.name, "7 2", result),
    lower: (g, { a, b }) => apply(ir.hold(a(g)), ir.hold(b(g)), g),
  });
}

/** `neutral` changes no result, and `ofNone` is the result for an empty list. */
function ofMany(
  { apply, ...operator }: Operator,
  doc: string,
  result: number,
  neutral: number,
  ofNone: number,
): Ludeme {
  return ludeme({
    ...operator,
    returns: t.int,
    doc,
    params: { values: either({ items: list(t.int), computed: t.ints }) },
    examples: sample(operator.name, "(array {3 4 2})", result),
    lower(g, { values: { items = [], computed } }) {
      if (!computed) {
        const values = items.map((item) => ir.hold(item(g)));
        return values.length === 0 ? ir.int(ofNone) : values.reduce((a, b) => apply(a, b, g));
      }
      const total = ir.variable(neutral);
      const any = ir.variable(false);
      const fixed = eachValue(g, computed, (value) => {
        total.set(apply(ir.hold(total), value, g));
        if (neutral !== ofNone) any.set(true);
      });
      if (fixed?.length) return fixed.map((value) => ir.int(value)).reduce((a, b) => apply(a, b, g));
      return neutral === ofNone ? ir.hold(total) : any.select(total, ofNone);
    },
  });
}

function divisor(g: Scope, b: Expr): Expr {
  g.rt.failIf(b.eq(0), "play/division-by-zero", "the rules divide by zero");
  return b;
}

/** WebAssembly traps where the lowest number is divided by -1, which must wrap around. */
function quotient(a: Expr, b: Expr, g: Scope): Expr {
  return ir.choose(
    divisor(g, b).eq(-1),
    () => a.negate(),
    () => a.div(b),
  );
}

/** Found in double precision, and then cut to the nearest 32-bit number toward zero. */
const power = (a: Expr, b: Expr, { rt }: Scope): Expr => realPower(rt, a.float(), b.float()).truncate();

const plus: Operator = { name: "+", aliases: ["add"], concepts: ["Addition"], apply: (a, b) => a.add(b) };
const times: Operator = { name: "*", aliases: ["mul"], concepts: ["Multiplication"], apply: (a, b) => a.mul(b) };
const least: Operator = { name: "min", concepts: ["Minimum"], apply: (a, b) => a.atMost(b) };
const most: Operator = { name: "max", concepts: ["Maximum"], apply: (a, b) => a.atLeast(b) };

export const arithmetic = [
  ofTwo(plus, "The sum of two numbers.", 9),
  ofMany(plus, "The sum of a list of numbers.", 9, 0, 0),
  ofTwo(times, "The product of two numbers.", 14),
  ofMany(times, "The product of a list of numbers, or 0 if it is empty.", 24, 1, 0),
  ofTwo(least, "The smaller of two numbers.", 2),
  ofMany(least, "The smallest number in a list, or -1 if it is empty.", 2, HIGHEST, -1),
  ofTwo(most, "The larger of two numbers.", 7),
  ofMany(most, "The largest number in a list, or -1 if it is empty.", 4, LOWEST, -1),
  ofTwo(
    { name: "/", aliases: ["div"], concepts: ["Division"], apply: quotient },
    "`a` divided by `b`, rounded toward zero. Dividing by zero stops play with an error.",
    3,
  ),
  ofTwo(
    { name: "%", aliases: ["mod"], concepts: ["Modulo"], apply: (a, b, g) => a.rem(divisor(g, b)) },
    "What is left when `a` is divided by `b`. It has the sign of `a`.",
    1,
  ),
  ofTwo({ name: "^", aliases: ["pow"], concepts: ["Exponentiation"], apply: power }, "`a` to the power `b`.", 49),
  ludeme({
    name: "-",
    aliases: ["sub"],
    returns: t.int,
    doc: "`a` less `b`, or the negative of `b`.",
    params: { a: opt(t.int, t.constant(0)), b: t.int },
    concepts: ["Subtraction"],
    examples: [...sample("-", "7 2", 5), ...sample("-", "7", -7)],
    lower: (g, { a, b }) => ir.hold(a(g)).sub(b(g)),
  }),
  ludeme({
    name: "abs",
    returns: t.int,
    doc: "A number without its sign.",
    params: { value: t.int },
    concepts: ["Absolute"],
    examples: sample("abs", "-4", 4),
    lower: (g, { value }) => ir.hold(value(g)).abs(),
  }),
  ludeme({
    name: "if",
    returns: t.int,
    doc: "The number `yes` if a condition holds, and else `no`.",
    params: { condition: t.bool, yes: t.int, no: t.int },
    examples: sample("if", "(< 1 2) 5 6", 5),
    lower: (g, { condition, yes, no }) =>
      ir.choose(
        condition(g),
        () => yes(g),
        () => no(g),
      ),
  }),
  ludeme({
    name: "toInt",
    returns: t.int,
    doc: "1 for True and 0 for False, or a number without its decimals.",
    params: { value: either({ truth: t.bool, decimal: t.float }) },
    examples: [...sample("toInt", "True", 1), ...sample("toInt", "-2.7", -2)],
    lower: (g, { value: { truth, decimal } }) => ir.hold(decimal?.(g).truncate() ?? truth?.(g) ?? 0),
  }),
];
