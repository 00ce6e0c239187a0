/** Arithmetic that is done while the board is laid out: on 32-bit integers for sizes, in single precision for measures. */

import { Fault } from "../../language/index.js";
import { type Ludeme, staticLudeme } from "../declaration.js";
import { anyOf, type Category, list, literal, mapped } from "../signature.js";
import { dim, measure } from "./types.js";

interface Numbers {
  readonly type: Category<number>;
  round(value: number): number;
}

const sizes: Numbers = { type: dim, round: (value) => value | 0 };
const measures: Numbers = { type: measure, round: Math.fround };

type Sample = readonly [args: string, result: number];
type Operation = (a: number, b: number) => number;

function describe(name: string, doc: string, [args, result]: Sample) {
  return { name, doc, examples: [{ lud: `(${name} ${args})`, gives: String(result) }] };
}

function unary(
  { type, round }: Numbers,
  name: string,
  doc: string,
  apply: (a: number) => number,
  sample: Sample,
): Ludeme {
  const build = ({ a }: { a: number }) => round(apply(a));
  return staticLudeme({ ...describe(name, doc, sample), params: { a: type }, returns: type, build });
}

function binary({ type, round }: Numbers, name: string, doc: string, apply: Operation, sample: Sample): Ludeme {
  const build = ({ a, b }: { a: number; b: number }) => round(apply(a, b));
  return staticLudeme({ ...describe(name, doc, sample), params: { a: type, b: type }, returns: type, build });
}

function folded(
  { type, round }: Numbers,
  name: string,
  doc: string,
  apply: Operation,
  start: number,
  sample: Sample,
): Ludeme {
  return staticLudeme({
    ...describe(name, doc, sample),
    params: { values: list(type) },
    returns: type,
    build: ({ values }) => values.reduce((total, value) => round(apply(total, value)), start),
  });
}

function refuse(what: string): never {
  throw new Fault("bad-board", `The board's arithmetic asks for ${what}.`);
}

const plus: Operation = (a, b) => a + b;
const minus: Operation = (a, b) => a - b;
const times: Operation = (a, b) => a * b;
const over: Operation = (a, b) => (b === 0 ? refuse("a division by zero") : a / b);
const cappedPower: Operation = (a, b) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, a ** b));
const root = (a: number) => (a < 0 ? refuse(`the square root of ${a}`) : Math.sqrt(a));
const logarithm = (log: (a: number) => number) => (a: number) => (a > 0 ? log(a) : refuse(`the logarithm of ${a}`));

export const dimPlus = binary(sizes, "+", "The sum of two sizes.", plus, ["2 3", 5]);
export const dimSum = folded(sizes, "+", "The sum of some sizes.", plus, 0, ["{2 3 4}", 9]);
export const dimMinus = binary(sizes, "-", "Size `a` less size `b`.", minus, ["8 3", 5]);
export const dimTimes = binary(sizes, "*", "The product of two sizes.", Math.imul, ["2 3", 6]);
export const dimProduct = folded(sizes, "*", "The product of some sizes.", Math.imul, 1, ["{2 3 4}", 24]);
export const dimOver = binary(sizes, "/", "Size `a` divided by `b`, rounded toward zero.", over, ["7 2", 3]);
export const dimPower = binary(sizes, "^", "Size `a` to the power `b`.", cappedPower, ["2 3", 8]);
export const dimAbs = unary(sizes, "abs", "A size without its sign.", Math.abs, ["-4", 4]);
export const dimMax = binary(sizes, "max", "The larger of two sizes.", Math.max, ["2 3", 3]);
export const dimMin = binary(sizes, "min", "The smaller of two sizes.", Math.min, ["2 3", 2]);

export const measurePlus = binary(measures, "+", "The sum of two measures.", plus, ["1 0.5", 1.5]);
export const measureSum = folded(measures, "+", "The sum of some measures.", plus, 0, ["{1 0.5 2}", 3.5]);
export const measureMinus = binary(measures, "-", "Measure `a` less measure `b`.", minus, ["1 0.25", 0.75]);
export const measureTimes = binary(measures, "*", "The product of two measures.", times, ["3 0.5", 1.5]);
export const measureProduct = folded(measures, "*", "The product of some measures.", times, 1, ["{3 0.5 3}", 4.5]);
export const measureOver = binary(measures, "/", "Measure `a` divided by `b`.", over, ["7 2", 3.5]);
export const measurePower = binary(measures, "^", "Measure `a` to the power `b`.", Math.pow, ["1.5 2", 2.25]);
export const measureAbs = unary(measures, "abs", "A measure without its sign.", Math.abs, ["-0.5", 0.5]);
export const measureMax = binary(measures, "max", "The larger of two measures.", Math.max, ["1 1.5", 1.5]);
export const measureMin = binary(measures, "min", "The smaller of two measures.", Math.min, ["1 0.5", 0.5]);
export const measureMost = folded(measures, "max", "The largest of some measures.", Math.max, -Infinity, [
  "{1 2.5}",
  2.5,
]);
export const measureLeast = folded(measures, "min", "The smallest of some measures.", Math.min, Infinity, [
  "{1 2.5}",
  1,
]);
export const measureRoot = unary(measures, "sqrt", "The square root of a measure.", root, ["2.25", 1.5]);
export const measureSin = unary(measures, "sin", "The sine of an angle in radians.", Math.sin, ["1.5707964", 1]);
export const measureCos = unary(measures, "cos", "The cosine of an angle in radians.", Math.cos, ["0", 1]);
export const measureTan = unary(measures, "tan", "The tangent of an angle in radians.", Math.tan, ["0.7853982", 1]);
export const measureExp = unary(measures, "exp", "The number e to the power `a`.", Math.exp, ["0", 1]);
export const measureLog = unary(measures, "log", "The natural logarithm of a measure.", logarithm(Math.log), ["1", 0]);
export const measureLog10 = unary(measures, "log10", "The logarithm to base 10.", logarithm(Math.log10), ["1000", 3]);

export const toMeasure = staticLudeme({
  ...describe("toFloat", "A whole number as a measure. True counts as 1 and False as 0.", ["(/ 7 2)", 3]),
  params: { value: anyOf(mapped(literal.boolean, Number), dim) },
  returns: measure,
  build: ({ value }) => Math.fround(value),
});
