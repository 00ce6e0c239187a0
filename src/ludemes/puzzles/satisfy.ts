/**
 * Filling a puzzle in. Ludii also offers moves that pencil a value out or overwrite one; here an entry stands until it
 * is undone, so every game ends with a solution or at a dead end.
 */
import type { SiteUse } from "../../board/index.js";
import { type Int, ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { BoolCode, MovesCode, Scope } from "../../runtime/index.js";
import { action, afterwards, Entries, PUZZLE, trial } from "../../runtime/index.js";
import { ludeme, useOf } from "../code.js";
import { atSite } from "../placing/offer.js";
import { list, oneOrMore, opt } from "../signature.js";
import { noteStep } from "../start/steps.js";
import * as t from "../types.js";
import { openSites } from "./open-sites.js";
import { puzzle } from "./staging.js";
import { valueRange } from "./values.js";

const LATIN = puzzle("(all Different)", "(regions {Rows Columns})");

const enter = action<{ type: SiteUse; to: Int; value: Int }>({
  name: "enter",
  sites: ({ to }) => ({ from: to, to }),
  describe: ({ type, to, value }) => ({ kind: "set", to: { type, index: to }, detail: value }),
  apply: (rt, { type, to, value }) => rt.use(Entries).enter(type, to, value),
});

const allOf =
  (constraints: readonly BoolCode[]): BoolCode =>
  (g) =>
    ir.all(...constraints.map((constraint) => () => constraint(g)));

export const satisfy = ludeme({
  name: "satisfy",
  returns: t.moves,
  doc: "The moves of a deduction puzzle: any value on any open site, as long as the constraints still hold.",
  params: { constraints: oneOrMore(t.bool) },
  features: [PUZZLE],
  concepts: ["DeductionPuzzle"],
  examples: [
    {
      lud: "(satisfy (all Different))",
      given: { ...LATIN, play: "#" },
      shows: "legal",
      gives: "set:A2:2 set:B1:2 set:B2:1 set:B2:2",
    },
  ],
  lower(outer, { constraints }, sink) {
    const candidates: MovesCode = (g, out) => {
      const { use: type } = g.board;
      const { min, max } = valueRange(g);
      openSites(g, constraints).forEach((to) =>
        ir.range(min, max + 1, (value) =>
          out.add(atSite(type, to), (move) => move.act(enter({ type, to, value }), true)),
        ),
      );
    };
    afterwards(outer, candidates, allOf(constraints), sink);
  },
});

function constraintsOf({ rt }: Scope): readonly BoolCode[] {
  const use = useOf(rt.rules.phases[0].play);
  if (use?.ludeme !== satisfy)
    throw new Fault("no-constraints", "Only a game that is played by (satisfy ...) can be solved.");
  return use.args.constraints as readonly BoolCode[];
}

export const isSolved = ludeme({
  name: "is Solved",
  returns: t.bool,
  doc: "Whether the puzzle's constraints hold when every open site is taken for 0.",
  params: {},
  features: [PUZZLE],
  examples: [{ lud: "(is Solved)", given: LATIN, after: "set:B1:2 set:A2:2 set:B2:1", gives: "true" }],
  lower: (outer) =>
    outer.callRoutine("is solved", { result: "i32" }, (g) => {
      const constraints = constraintsOf(g);
      return trial(g.rt, () => {
        openSites(g, constraints).forEach((site) => g.use(Entries).enter(g.board.use, site, ir.int(0)));
        return ir.pin(allOf(constraints)(g));
      });
    }),
});

export const setGivens = ludeme({
  name: "set",
  returns: t.startRule,
  doc: "The values that a puzzle gives, as pairs of a site and its value.",
  params: { type: opt(t.siteType), pairs: list(list(t.integer)) },
  features: [PUZZLE],
  examples: [{ lud: "(set {{0 2} {1 1}})", given: { ...LATIN, start: "#" }, shows: "(what at:0)", gives: "2" }],
  lower(g, { type = g.board.use, pairs }) {
    const stray = pairs.find(([site, value]) => value === undefined || site < 0 || site >= g.board.count(type));
    if (stray) throw new Fault("bad-site", `{${stray.join(" ")}} is not a site of the board and a value.`);
    const [sites, values] = [0, 1].map((i) => new Table(pairs.map((pair) => pair[i])));
    ir.range(0, pairs.length, (place) => {
      g.use(Entries).enter(type, sites.at(place), values.at(place));
      noteStep(g.rt, type, sites.at(place));
    });
  },
});
