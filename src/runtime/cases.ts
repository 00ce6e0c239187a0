/** Values that the state picks from a few that are known at compile time, so that tables can be made for each. */
import { type Expr, type Int, ir, Table } from "../ir/index.js";
import type { Runtime } from "./runtime.js";

export interface Cases<T> {
  readonly cases: readonly T[];
  /** The number of the case that holds. */
  readonly which: Expr;
}

export const onlyCase = <T>(value: T): Cases<T> => ({ cases: [value], which: ir.int(0) });

/** Tells apart values made of words, numbers and lists of them. */
const keyOf = (value: unknown): string => (typeof value === "object" ? JSON.stringify(value) : String(value));

/** The values without repeats, and the place that each has among those. */
export function distinct<T>(values: readonly T[]): { cases: T[]; places: number[] } {
  const known = new Map<string, number>();
  const cases: T[] = [];
  const places = values.map((value) => {
    const key = keyOf(value);
    const place = known.get(key) ?? cases.push(value) - 1;
    known.set(key, place);
    return place;
  });
  return { cases, places };
}

/** The value at an index that is known to be inside. The index is built only if the values differ. */
export function pickCase<T>(rt: Runtime, values: readonly T[], index: () => Int): Cases<T> {
  const { cases, places } = distinct(values);
  if (cases.length === 1) return onlyCase(cases[0]);
  const given = ir.hold(index());
  if (given.constant !== undefined) return onlyCase(values[given.constant]);
  const which = cases.length === values.length ? given : rt.memo(`cases ${places}`, () => new Table(places)).at(given);
  return { cases, which: which.within(0, cases.length - 1) };
}

export function mapCases<A, B>(rt: Runtime, { cases, which }: Cases<A>, change: (value: A) => B): Cases<B> {
  return pickCase(rt, cases.map(change), () => which);
}

export function joinCases<A, B, C>(rt: Runtime, a: Cases<A>, b: Cases<B>, join: (a: A, b: B) => C): Cases<C> {
  const values = a.cases.flatMap((first) => b.cases.map((second) => join(first, second)));
  return pickCase(rt, values, () => a.which.mul(b.cases.length).add(b.which));
}

/** The value of one of two branches. */
export function chooseCases<T>(rt: Runtime, test: Expr, yes: () => Cases<T>, no: () => Cases<T>): Cases<T> {
  const values: T[] = [];
  const take = (side: () => Cases<T>) => () => {
    const { cases, which } = side();
    return which.add(values.push(...cases) - cases.length);
  };
  const index = ir.choose(test, take(yes), take(no));
  return pickCase(rt, values, () => index);
}
