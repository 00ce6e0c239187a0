/** Comparisons, and the ways to combine conditions. */

import { type Expr, ir } from "../../ir/index.js";
import type { BoolCode, IntCode, Scope } from "../../runtime/index.js";
import { countNumbers, overridable, PUZZLE } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { compareEntries } from "../puzzles/variants.js";
import { roleOrInt } from "../roles.js";
import { shareNumber } from "../sharing.js";
import { anyOf, list, opt } from "../signature.js";
import { complementOf, intersectionOf, unionOf, whereEqual } from "../truth-sets.js";
import * as t from "../types.js";

export type Relation = "lt" | "le" | "gt" | "ge" | "eq" | "ne";

/** One side of a comparison: any number that stands in the relation to `other` just when the value of `code` does. */
export const comparable = overridable(
  (g: Scope, code: IntCode, _relation: Relation, _other: IntCode): Expr => ir.hold(code(g)),
);

const CONVERSES = { lt: "gt", le: "ge", gt: "lt", ge: "le", eq: "eq", ne: "ne" } as const;

const compare = (g: Scope, a: IntCode, relation: Relation, b: IntCode): Expr =>
  comparable(g, a, relation, b)[relation](comparable(g, b, CONVERSES[relation], a));

const ORDERS = [
  { name: "<", alias: "lt", op: "lt", means: "less than", gives: true },
  { name: "<=", alias: "le", op: "le", means: "at most", gives: true },
  { name: ">", alias: "gt", op: "gt", means: "greater than", gives: false },
  { name: ">=", alias: "ge", op: "ge", means: "at least", gives: false },
] as const;

export const orderings = ORDERS.map(({ name, alias, op, means, gives }) =>
  ludeme({
    name,
    aliases: [alias],
    returns: t.bool,
    doc: `Whether \`a\` is ${means} \`b\`. In a puzzle the two are sites, whose values are compared, unless one is a count. It holds there until what it needs is filled in.`,
    params: { a: t.int, b: t.int },
    examples: [{ lud: `(${name} 1 2)`, gives: String(gives) }],
    lower: (g, { a, b }) => (g.rt.has(PUZZLE) ? compareEntries(g, op, a, b) : compare(g, a, op, b)),
  }),
);
export const [lessThan, atMost, greaterThan, atLeast] = orderings;

const EQUALITIES = [
  { name: "=", aliases: ["equals"], same: true, means: "are the same" },
  { name: "!=", aliases: ["notEqual"], same: false, means: "differ" },
];

export const [equals, notEquals] = EQUALITIES.map(({ name, aliases, same, means }) =>
  ludeme({
    name,
    aliases,
    returns: t.bool,
    doc: `Whether two numbers ${means}. A role stands for its player's number.`,
    params: { a: t.int, b: roleOrInt },
    examples: [{ lud: `(${name} 1 Mover)`, gives: String(same) }],
    lower: (g, { a, b }) => compare(g, a, same ? "eq" : "ne", b.number),
    truthSet(g, { a, b }, free) {
      const equal = whereEqual(g, a, b.number, free);
      return same ? equal : complementOf(g, equal);
    },
  }),
);

export const [equalSites, unequalSites] = EQUALITIES.map(({ name, aliases, same, means }) =>
  ludeme({
    name,
    aliases,
    returns: t.bool,
    doc: `Whether two sets of sites ${means}.`,
    params: { a: t.region, b: t.region },
    examples: [{ lud: `(${name} (sites {1 2}) (sites {2 1}))`, gives: String(same) }],
    lower(g, args) {
      const [a, b] = [args.a(g), args.b(g)];
      const unshared = a.difference(b).union(b.difference(a));
      const equal = unshared.overflow ? countNumbers(unshared).not() : unshared.isEmpty();
      return same ? equal : equal.not();
    },
  }),
);

export const equalities = [equals, equalSites, notEquals, unequalSites];

const JUNCTIONS = [
  { name: "and", join: ir.all, two: "both of two conditions hold", many: "every condition in a list holds" },
  { name: "or", join: ir.any, two: "either of two conditions holds", many: "any condition in a list holds" },
];

/** A longer list is cut into functions of this many tests, since engines take quadratic time to optimise a huge one. */
const MOST_TESTS = 128;

function inFunctions(
  g: Scope,
  tests: readonly BoolCode[],
  join: (g: Scope, part: readonly BoolCode[]) => Expr,
): readonly BoolCode[] {
  if (tests.length <= MOST_TESTS) return tests;
  const lists = g.rt.memo(inFunctions, () => new Map<readonly BoolCode[], number>());
  if (!lists.has(tests)) lists.set(tests, lists.size);
  return Array.from({ length: Math.ceil(tests.length / MOST_TESTS) }, (_, n) => {
    const part = tests.slice(n * MOST_TESTS, (n + 1) * MOST_TESTS);
    return (outer) => shareNumber(`part ${n} of list ${lists.get(tests)}`, (inner) => join(inner, part), outer);
  });
}

export const [[both, allOf], [eitherOfTwo, oneOf]] = JUNCTIONS.map(({ name, join, two, many }) => {
  const lower = (g: Scope, tests: readonly BoolCode[]): Expr => join(...tests.map((test) => () => test(g)));
  const gives = String(name === "or");
  const joinSets = name === "or" ? unionOf : intersectionOf;
  return [
    ludeme({
      name,
      returns: t.bool,
      doc: `Whether ${two}. The second is tested only if the first leaves that open.`,
      params: { a: t.bool, b: t.bool },
      examples: [{ lud: `(${name} (< 1 2) False)`, gives }],
      lower: (g, { a, b }) => lower(g, [a, b]),
      truthSet: (_, { a, b }, free) => joinSets([a, b].map(free.truthSet)),
    }),
    ludeme({
      name,
      returns: t.bool,
      doc: `Whether ${many}. They are tested in order until the answer is known.`,
      params: { conditions: list(t.bool) },
      examples: [{ lud: `(${name} {(< 1 2) False True})`, gives }],
      lower: (g, { conditions }) => lower(g, inFunctions(g, conditions, lower)),
      truthSet: (_, { conditions }, free) => joinSets(conditions.map(free.truthSet)),
    }),
  ] as const;
});

export const junctions = [both, allOf, eitherOfTwo, oneOf];

export const not = ludeme({
  name: "not",
  returns: t.bool,
  doc: "Whether a condition fails.",
  params: { condition: t.bool },
  examples: [{ lud: "(not (< 1 2))", gives: "false" }],
  lower: (g, { condition }) => condition(g).not(),
  truthSet: (g, { condition }, free) => complementOf(g, free.truthSet(condition)),
});

export const xor = ludeme({
  name: "xor",
  returns: t.bool,
  doc: "Whether exactly one of two conditions holds.",
  params: { a: t.bool, b: t.bool },
  examples: [{ lud: "(xor (< 1 2) True)", gives: "false" }],
  lower: (g, { a, b }) => ir.hold(a(g)).ne(b(g)),
});

export const ifCondition = ludeme({
  name: "if",
  returns: t.bool,
  doc: "The answer of `yes` if a condition holds, and else that of `no`, which is False if it is left out.",
  params: { condition: t.bool, yes: t.bool, no: opt(t.bool, t.constant(false)) },
  examples: [{ lud: "(if (< 2 1) True)", gives: "false" }],
  lower: (g, { condition, yes, no }) =>
    ir.choose(
      condition(g),
      () => yes(g),
      () => no(g),
    ),
});

export const toBool = ludeme({
  name: "toBool",
  returns: t.bool,
  doc: "Whether a number is other than zero.",
  params: { value: anyOf(t.int, t.float) },
  examples: [{ lud: "(toBool 0.5)", gives: "true" }],
  lower: (g, { value }) => value(g).ne(0),
});

export const parities = (["Even", "Odd"] as const).map((word, remainder) =>
  ludeme({
    name: `is ${word}`,
    returns: t.bool,
    doc: `Whether a number is ${word.toLowerCase()}.`,
    params: { value: t.int },
    concepts: ["Parity"],
    examples: [{ lud: `(is ${word} -3)`, gives: String(remainder === 1) }],
    lower: (g, { value }) => value(g).and(1).eq(remainder),
  }),
);
export const [isEven, isOdd] = parities;
