/** Comparisons of numbers in canonical form: one direction, strict beside a literal, and literals last in equations. */

import type { Who } from "../../ludemes/index.js";
import {
  argsOf,
  arraySize,
  atLeast,
  atMost,
  boundedCountOf,
  constant,
  countSites,
  equals,
  greaterThan,
  isMover,
  isNext,
  lessThan,
  literalOf,
  mover,
  next,
  notEquals,
  sizeStack,
  useOf,
} from "../../ludemes/index.js";
import type { BoolCode, IntCode } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { type Build, operandOf } from "./build.js";

/** `low < high`, or `low <= high`. */
export interface Ordering {
  readonly low: IntCode;
  readonly high: IntCode;
  readonly isStrict: boolean;
  /** Whether `high` is evaluated first. */
  readonly isReversed: boolean;
}

const MOST = 2 ** 31 - 1;
const LEAST = -(2 ** 31);

/** The arguments of the orderings whose operands have changed places. */
const reversed = new WeakSet<object>();

/** Effects are not known while resolving, so operands that change places are still evaluated in their written order. */
export const writtenOrder = [
  [lessThan, greaterThan],
  [atMost, atLeast],
].map(([canonical, mirror]) =>
  override(canonical.lower, (plain, g, args) =>
    reversed.has(args) ? mirror.lower(g, { a: args.b, b: args.a }) : plain(g, args),
  ),
);

export function orderingOf(code: BoolCode): Ordering | undefined {
  const [rising, falling] = [argsOf(code, lessThan, atMost), argsOf(code, greaterThan, atLeast)];
  const isStrict = argsOf(code, lessThan, greaterThan) !== undefined;
  if (rising) return { low: rising.a, high: rising.b, isStrict, isReversed: reversed.has(rising) };
  return falling && { low: falling.b, high: falling.a, isStrict, isReversed: true };
}

export const oppositeOf = ({ low, high, isStrict, isReversed }: Ordering): Ordering => ({
  low: high,
  high: low,
  isStrict: !isStrict,
  isReversed: !isReversed,
});

export function ordering(build: Build<BoolCode>, given: Ordering): BoolCode {
  const [least, most] = [literalOf(given.low), literalOf(given.high)];
  if (!given.isStrict && most !== undefined && most < MOST)
    return ordering(build, { ...given, high: constant(most + 1), isStrict: true });
  if (!given.isStrict && least !== undefined && least > LEAST)
    return ordering(build, { ...given, low: constant(least - 1), isStrict: true });
  const args = { a: given.low, b: given.high };
  const isReversed = given.isReversed && least === undefined && most === undefined;
  if (isReversed) reversed.add(args);
  return build(given.isStrict ? lessThan : atMost, args, [operandOf(args.a), operandOf(args.b), `${isReversed}`]);
}

const isNeverNegative = (code: IntCode): boolean =>
  Boolean(boundedCountOf(code) ?? argsOf(code, countSites) ?? argsOf(code, arraySize) ?? argsOf(code, sizeStack));

const TURNS = [
  { role: "Mover", player: mover, test: isMover },
  { role: "Next", player: next, test: isNext },
] as const;

const operandOfWho = ({ role, number }: Who) => role ?? operandOf(number);

/** `(is Mover who)` or `(is Next who)`, where `code` is one already. Rebuilt, it has the shape of those that are made. */
export function turnTest(build: Build<BoolCode>, code: BoolCode): BoolCode | undefined {
  const test = TURNS.find((turn) => argsOf(code, turn.test))?.test;
  const args = test && argsOf(code, test);
  return test && args && build(test, args, [operandOfWho(args.who)]);
}

/** `a = b` if `isEqual`, and else `a != b`. `not` negates a condition that has no opposite. */
export function equation(
  build: Build<BoolCode>,
  a: IntCode,
  b: Who,
  isEqual: boolean,
  not: (code: BoolCode) => BoolCode,
): BoolCode {
  for (const { role, player, test } of TURNS) {
    const who = b.role === role || argsOf(b.number, player) ? { number: a } : argsOf(a, player) && b;
    const holds = who && build(test, { who }, [operandOfWho(who)]);
    if (holds) return isEqual ? holds : not(holds);
  }
  if (literalOf(a) !== undefined && useOf(b.number)) return equation(build, b.number, { number: a }, isEqual, not);
  if (literalOf(b.number) === 0 && isNeverNegative(a)) {
    const isPositive = { low: b.number, high: a, isStrict: true, isReversed: false };
    return ordering(build, isEqual ? oppositeOf(isPositive) : isPositive);
  }
  return build(isEqual ? equals : notEquals, { a, b }, [operandOf(a), operandOfWho(b)]);
}
