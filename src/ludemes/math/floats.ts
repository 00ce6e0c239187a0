/** Arithmetic on numbers with decimals. Every operand and result is rounded to single precision. */
import { type Expr, ir } from "../../ir/index.js";
import type { FloatCode, Runtime, Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { anyOf, list } from "../signature.js";
import * as t from "../types.js";
import { cos, exp, log, log10, type RealFunction, realPower, sin, single, tan } from "./elementary.js";

type Operation = (rt: Runtime, a: Expr, b: Expr) => Expr;

function operand(g: Scope, code: FloatCode): Expr {
  const value = ir.hold(code(g));
  return value.constant === undefined ? value : single(value);
}

/** Shown in hundredths, since a rule can report only whole numbers. */
const sample = (lud: string, hundredths: number) => [{ lud, shows: "(toInt (* 100.0 #))", gives: String(hundredths) }];
const TWO = "(toFloat (next))";

function refusing(isBad: (x: Expr) => Expr, what: string, apply: RealFunction): RealFunction {
  return (rt, x) => {
    rt.failIf(isBad(x), "play/arithmetic", `the rules ask for ${what}`);
    return apply(rt, x);
  };
}

const logarithm = (apply: RealFunction) => refusing((x) => x.eq(0), "the logarithm of zero", apply);
const root = refusing(
  (x) => x.lt(0),
  "the square root of a negative number",
  (_, x) => x.sqrt(),
);
const divisor = refusing(
  (x) => x.eq(0),
  "a division by zero",
  (_, x) => x,
);

const FUNCTIONS: readonly (readonly [name: string, doc: string, apply: RealFunction, ofTwo: number])[] = [
  ["abs", "A number with decimals, without its sign.", (_, x) => x.abs(), 200],
  ["sqrt", "The square root of a number.", root, 141],
  ["exp", "The number e to a power.", exp, 738],
  ["log", "The natural logarithm of a number.", logarithm(log), 69],
  ["log10", "The logarithm of a number to base 10.", logarithm(log10), 30],
  ["sin", "The sine of an angle that is given in radians.", sin, 90],
  ["cos", "The cosine of an angle that is given in radians.", cos, -41],
  ["tan", "The tangent of an angle that is given in radians.", tan, -218],
];

export const realFunctions = FUNCTIONS.map(([name, doc, apply, hundredths]) =>
  ludeme({
    name,
    returns: t.float,
    doc,
    params: { value: t.float },
    examples: sample(`(${name} ${TWO})`, hundredths),
    lower: (g, { value }) => single(apply(g.rt, operand(g, value))),
  }),
);

interface Operator {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly result: string;
  readonly apply: Operation;
  /** The result for 2 and 0.5. */
  readonly hundredths: number;
  /** For one that also takes a list, the result for an empty one. */
  readonly neutral?: number;
}

const OPERATORS: readonly Operator[] = [
  { name: "+", aliases: ["add"], result: "sum", apply: (_, a, b) => a.add(b), hundredths: 250, neutral: 0 },
  { name: "*", aliases: ["mul"], result: "product", apply: (_, a, b) => a.mul(b), hundredths: 100, neutral: 1 },
  { name: "min", result: "least", apply: (_, a, b) => a.atMost(b), hundredths: 50, neutral: Infinity },
  { name: "max", result: "greatest", apply: (_, a, b) => a.atLeast(b), hundredths: 200, neutral: -Infinity },
  { name: "-", aliases: ["sub"], result: "difference", apply: (_, a, b) => a.sub(b), hundredths: 150 },
  { name: "/", aliases: ["div"], result: "quotient", apply: (rt, a, b) => a.div(divisor(rt, b)), hundredths: 400 },
  { name: "^", aliases: ["pow"], result: "power", apply: realPower, hundredths: 141 },
];

export const realOperators = OPERATORS.flatMap(({ name, aliases, result, apply, hundredths, neutral }) => {
  const fold = (g: Scope, codes: readonly FloatCode[]) =>
    codes.map((code) => operand(g, code)).reduce((a, b) => single(apply(g.rt, a, b)));
  const ofTwo = ludeme({
    name,
    aliases,
    returns: t.float,
    doc: `The ${result} of two numbers with decimals.`,
    params: { a: t.float, b: t.float },
    examples: sample(`(${name} ${TWO} 0.5)`, hundredths),
    lower: (g, { a, b }) => fold(g, [a, b]),
  });
  if (neutral === undefined) return [ofTwo];
  const ofMany = ludeme({
    name,
    aliases,
    returns: t.float,
    doc: `The ${result} of some numbers with decimals.`,
    params: { values: list(t.float) },
    examples: sample(`(${name} {${TWO} 0.5})`, hundredths),
    lower: (g, { values }) => (values.length === 0 ? ir.f64(neutral) : fold(g, values)),
  });
  return [ofTwo, ofMany];
});

export const toFloat = ludeme({
  name: "toFloat",
  returns: t.float,
  doc: "A whole number as one with decimals. True gives 1 and False 0.",
  params: { value: anyOf(t.bool, t.int) },
  examples: sample("(toFloat (mover))", 100),
  lower: (g, { value }) => single(value(g).float()),
});
