/** Conditions in negation normal form, with flat junctions. Operands keep their order, which lazy evaluation can show. */
import {
  allOf,
  argsOf,
  both,
  eitherOfTwo,
  equalSites,
  equals,
  isEven,
  isOdd,
  not,
  notEquals,
  oneOf,
  unequalSites,
  useOf,
} from "../../ludemes/index.js";
import type { BoolCode } from "../../runtime/index.js";
import { type Build, operandOf } from "./build.js";
import { equation, oppositeOf, ordering, orderingOf, turnTest } from "./comparisons.js";

const JUNCTIONS = [
  { pair: both, list: allOf, dual: oneOf },
  { pair: eitherOfTwo, list: oneOf, dual: allOf },
] as const;

function junction(build: Build<BoolCode>, list: typeof allOf, parts: readonly BoolCode[]): BoolCode {
  const conditions = parts.flatMap((part) => argsOf(part, list)?.conditions ?? [part]);
  if (conditions.length === 1 && useOf(conditions[0])) return conditions[0];
  return build(list, { conditions }, conditions.map(operandOf));
}

/** The canonical form of a condition whose parts are canonical, or of its negation. Undefined if it has no other form. */
export function normalForm(build: Build<BoolCode>, code: BoolCode, holds = true): BoolCode | undefined {
  const wrapped = (condition: BoolCode) => build(not, { condition }, [operandOf(condition)]);
  const negated = (condition: BoolCode) => normalForm(build, condition, false) ?? wrapped(condition);

  const denied = argsOf(code, not)?.condition;
  if (denied) return holds ? negated(denied) : useOf(denied) && denied;

  for (const { pair, list, dual } of JUNCTIONS) {
    const two = argsOf(code, pair);
    const parts = two ? [two.a, two.b] : argsOf(code, list)?.conditions;
    if (parts) return holds ? junction(build, list, parts) : junction(build, dual, parts.map(negated));
  }

  const order = orderingOf(code);
  if (order) return ordering(build, holds ? order : oppositeOf(order));

  const numbers = argsOf(code, equals, notEquals);
  if (numbers) return equation(build, numbers.a, numbers.b, Boolean(argsOf(code, equals)) === holds, wrapped);

  const sets = argsOf(code, equalSites, unequalSites);
  if (sets)
    return build(Boolean(argsOf(code, equalSites)) === holds ? equalSites : unequalSites, sets, [
      operandOf(sets.a),
      operandOf(sets.b),
    ]);

  const parity = argsOf(code, isEven, isOdd);
  if (parity) return build(Boolean(argsOf(code, isEven)) === holds ? isEven : isOdd, parity, [operandOf(parity.value)]);

  // `is Empty` and `is Occupied` are no opposites: both fail at a site that does not exist.
  return holds ? turnTest(build, code) : undefined;
}
