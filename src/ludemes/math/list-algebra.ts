/** Combining lists. They keep their order and, unlike sets of sites, their repeats. */
import { type Bool, type Expr, type Int, ir } from "../../ir/index.js";
import type { ListCode, Scope } from "../../runtime/index.js";
import { buildList, fixedList, type IntList, includes, listOf } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { either, list, opt } from "../signature.js";
import * as t from "../types.js";

const NONE: ListCode = () => fixedList([]);

function pushWhere(values: IntList, push: (value: Int) => void, keep: (value: Expr) => Bool = () => true): void {
  values.forEach((value) => ir.when(keep(value), () => push(value)));
}

/** The values of `source` that are in `other`. */
function sieved(g: Scope, source: IntList, other: IntList): IntList {
  const { fixed } = other;
  if (source.fixed && fixed) return fixedList(source.fixed.filter((value) => fixed.includes(value)));
  return buildList(g.rt, (push) => pushWhere(source, push, (value) => includes(other, value)));
}

/** All of `first`, followed by each value of `second` that has not come yet. */
function joined(g: Scope, first: IntList, second: IntList): IntList {
  const { fixed } = first;
  if (fixed && second.fixed) return fixedList([...fixed, ...new Set(second.fixed.filter((n) => !fixed.includes(n)))]);
  return buildList(g.rt, (push, sofar) => {
    pushWhere(first, push);
    pushWhere(second, push, (value) => includes(sofar(), value).not());
  });
}

function withoutFirst(g: Scope, source: IntList, unwanted: Expr): IntList {
  if (source.fixed && unwanted.constant !== undefined) {
    const place = source.fixed.indexOf(unwanted.constant);
    return fixedList(source.fixed.filter((_, i) => i !== place));
  }
  const met = ir.variable(0);
  return buildList(g.rt, (push) =>
    pushWhere(source, push, (value) => {
      met.increment(value.eq(unwanted));
      return value.ne(unwanted).or(met.gt(1));
    }),
  );
}

/** Each number of `unwanted` takes away the first equal that is left. */
function withoutEach(g: Scope, source: IntList, unwanted: IntList): IntList {
  const among = (values: IntList, value: Expr) => {
    const count = ir.variable(0);
    values.forEach((other) => count.increment(other.eq(value)));
    return ir.hold(count);
  };
  if (source.fixed && unwanted.fixed)
    return unwanted.fixed.reduce((left, one) => withoutFirst(g, left, ir.int(one)), source);
  return buildList(g.rt, (push) =>
    ir.range(0, source.length, (place) => {
      const value = ir.hold(source.at(place));
      ir.when(among(listOf(place, source.at), value).ge(among(unwanted, value)), () => push(value));
    }),
  );
}

const folded = (g: Scope, lists: readonly ListCode[], combine: (a: IntList, b: IntList) => IntList) =>
  lists.length === 0 ? NONE(g) : lists.map((one) => one(g)).reduce((a, b) => combine(a, b));

export const listAlgebra = [
  ludeme({
    name: "union",
    returns: t.ints,
    doc: "The list `a`, followed by the numbers of `b` that have not come yet.",
    params: { a: t.ints, b: t.ints },
    examples: [{ lud: "(union (array {3 3 1}) (array {1 2 2}))", gives: "{3 3 1 2}" }],
    lower: (g, { a, b }) => joined(g, a(g), b(g)),
  }),
  ludeme({
    name: "union",
    returns: t.ints,
    doc: "The first of some lists, followed by the numbers of the others that have not come yet.",
    params: { lists: list(t.ints) },
    examples: [{ lud: "(union {(array {3}) (array {(mover) 3}) (array {2 1})})", gives: "{3 1 2}" }],
    lower: (g, { lists }) => folded(g, lists, (a, b) => joined(g, a, b)),
  }),
  ludeme({
    name: "intersection",
    returns: t.ints,
    doc: "The numbers of the list `b` that are also in `a`.",
    params: { a: t.ints, b: t.ints },
    examples: [{ lud: "(intersection (array {1 2 3}) (array {3 3 1 4}))", gives: "{3 3 1}" }],
    lower(g, { a, b }) {
      const allowed = a(g);
      return sieved(g, b(g), allowed);
    },
  }),
  ludeme({
    name: "intersection",
    returns: t.ints,
    doc: "The numbers of the first of some lists that are in all the others.",
    params: { lists: list(t.ints) },
    examples: [{ lud: "(intersection {(array {1 2 3}) (array {3 3 (mover) 4})})", gives: "{1 3}" }],
    lower: (g, { lists }) => folded(g, lists, (a, b) => sieved(g, a, b)),
  }),
  ludeme({
    name: "difference",
    returns: t.ints,
    doc: "A list without the first of its numbers that equals a given one, or each number of another list in turn.",
    params: { source: t.ints, without: either({ many: t.ints, one: t.int }) },
    examples: [
      { lud: "(difference (array {1 2 1}) (array {1}))", gives: "{2 1}" },
      { lud: "(difference (array {1 2 1}) (mover))", gives: "{2 1}" },
    ],
    lower: (g, { source, without: { many = NONE, one } }) =>
      one ? withoutFirst(g, source(g), ir.hold(one(g))) : withoutEach(g, source(g), many(g)),
  }),
  ludeme({
    name: "if",
    returns: t.ints,
    doc: "The list `yes` if a condition holds, and else `no`, which is empty if it is left out.",
    params: { condition: t.bool, yes: t.ints, no: opt(t.ints, NONE) },
    examples: [{ lud: "(if (= 1 (mover)) (array {2 1}))", gives: "{2 1}" }],
    lower(g, { condition, yes, no }) {
      const test = condition(g);
      if (test.constant !== undefined) return (test.constant ? yes : no)(g);
      return buildList(g.rt, (push) =>
        ir.when(
          test,
          () => pushWhere(yes(g), push),
          () => pushWhere(no(g), push),
        ),
      );
    },
  }),
];
