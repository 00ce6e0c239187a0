/** Making lists of numbers, and asking about them. */

import { type Expr, ir } from "../../ir/index.js";
import type { IntCode, ListCode } from "../../runtime/index.js";
import { buildList, numbersOf, overridable, Scope, valuesList } from "../../runtime/index.js";
import { regionOf, type Sites, siteOrRegion } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { list, named } from "../signature.js";
import * as t from "../types.js";

const MOST_RESULTS = 1 << 15;

interface Results {
  readonly from: Sites;
  readonly to: Sites;
  readonly value: IntCode;
}

export function eachResult(g: Scope, args: Results, body: (value: Expr) => void): void {
  const seesTo = Scope.reads(g.rt, "to", (probe) => regionOf(probe, args.to).forEach(() => undefined));
  const lastTo = ir.variable(seesTo ? g.to : -1);
  const origins = regionOf(g, args.from);
  origins.forEach((from) => {
    // From the second origin on, the targets see the `(to)` that the one before left behind.
    regionOf(g.with({ from, to: lastTo }), args.to).forEach((to) => {
      lastTo.set(to);
      body(ir.hold(args.value(g.with({ from, to }))));
    });
  });
}

/** Runs `body` on each value of a list, and gives the values if they are fixed. */
export const eachValue = overridable((g: Scope, code: ListCode, body: (value: Expr) => void) => {
  const values = code(g);
  values.forEach((value) => {
    body(value);
  });
  return values.fixed;
});

export const results = ludeme({
  name: "results",
  returns: t.ints,
  doc: "The `value` for each pair of a site in `from` and a site in `to`, which it sees as `(from)` and `(to)`.",
  params: { from: named(siteOrRegion), to: named(siteOrRegion), value: t.int },
  examples: [{ lud: "(results from:(sites {1 2}) to:(sites {3 4}) (* (from) (to)))", gives: "{3 4 6 8}" }],
  lower(g, args) {
    const sites = g.regions.capacity;
    const pairs = (args.from.site ? 1 : sites) * (args.to.site ? 1 : sites);
    return buildList(g.rt, (push) => eachResult(g, args, push), Math.min(pairs, Math.max(sites, MOST_RESULTS)));
  },
});

export const arrayOfNumbers = ludeme({
  name: "array",
  returns: t.ints,
  doc: "A list of the given numbers.",
  params: { values: list(t.int) },
  examples: [{ lud: "(array {3 1 3})", gives: "{3 1 3}" }],
  lower: (g, { values }) =>
    valuesList(
      g.rt,
      values.map((value) => ir.hold(value(g))),
    ),
});

export const arrayOfSites = ludeme({
  name: "array",
  returns: t.ints,
  doc: "The numbers of some sites as a list, lowest first.",
  params: { sites: t.region },
  examples: [{ lud: "(array (sites {3 1 3}))", gives: "{1 3}" }],
  lower: (g, { sites }) => numbersOf(g.rt, sites(g)),
});

export const arrayValue = ludeme({
  name: "arrayValue",
  returns: t.int,
  doc: "The number at `index` in a list, counted from 0, or -1 if there is none.",
  params: { values: t.ints, index: named(t.int) },
  examples: [{ lud: "(arrayValue (array {5 6 7}) index:1)", gives: "6" }],
  lower(g, args) {
    const values = args.values(g);
    const index = ir.hold(args.index(g));
    return ir.choose(
      index.below(values.length),
      () => values.at(index),
      () => -1,
    );
  },
});

export const arraySize = ludeme({
  name: "size Array",
  returns: t.int,
  doc: "How many numbers a list holds.",
  params: { values: t.ints },
  examples: [{ lud: "(size Array (array {5 5 7}))", gives: "3" }],
  lower: (g, { values }) => values(g).length,
});

export const countValue = ludeme({
  name: "count Value",
  returns: t.int,
  doc: "How often a number comes in a list.",
  params: { value: t.int, in: named(t.ints) },
  examples: [{ lud: "(count Value 5 in:(array {5 5 7}))", gives: "2" }],
  lower(g, args) {
    const wanted = ir.hold(args.value(g));
    const count = ir.variable(0);
    eachValue(g, args.in, (value) => count.increment(value.eq(wanted)));
    return ir.hold(count);
  },
});

export const allValues = ludeme({
  name: "all Values",
  returns: t.bool,
  doc: "Whether a condition holds for every number of a list, which it sees as `(value)`.",
  params: { values: t.ints, if: named(t.bool) },
  examples: [{ lud: "(all Values (array {2 4 5}) if:(is Even (value)))", gives: "false" }],
  lower: (g, args) =>
    ir.search(true, (answer) => {
      eachValue(g, args.values, (value) => ir.unless(args.if(g.with({ value })), () => answer(false)));
    }),
});
