import { type Expr, ir, Lists, Table } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { Entries, PUZZLE } from "../../runtime/index.js";
import { ludeme, useOf } from "../code.js";
import type { Use } from "../declaration.js";
import { opt, words } from "../signature.js";
import * as t from "../types.js";
import { puzzle } from "./staging.js";

const clues = ({ equipment }: Scope) => equipment.hints[equipment.use];

/** The place of the hint that a `forAll` has reached. */
const hintAtHand = ({ rt }: Scope) => rt.memo(hintAtHand, () => rt.module.global("hint at hand", { initial: -1 }));

const asksForEdge = (use: Use | undefined): boolean =>
  use !== undefined && (use.ludeme.name === "edge" || use.children.some(asksForEdge));

/** The sum of the edges at a hint's last vertex, or the hint's own value while open edges could bring them up to it. */
function edgesAt(g: Scope, place: Expr, hint: Expr): Expr {
  const entries = g.use(Entries);
  const { topology } = g.board;
  const around = (vertex: number) =>
    vertex < topology.count("Vertex") ? topology.incident("Vertex", vertex, "Edge") : [];
  const edgesOf = (pick: (sites: readonly number[]) => readonly number[]) =>
    new Lists(clues(g).map(({ sites }) => pick(sites).flatMap(around))).get(place);
  const [sum, isOpen] = [ir.variable(0), ir.variable(false)];
  edgesOf((sites) => sites.slice(-1)).forEach((edge) => sum.increment(entries.valueAt("Edge", edge)));
  edgesOf((sites) => sites).forEach((edge) => isOpen.set(isOpen.or(entries.isSet("Edge", edge).not())));
  return isOpen.select(sum.atLeast(hint), sum);
}

export const forAll = ludeme({
  name: "forAll",
  returns: t.bool,
  doc: "Whether a constraint holds for every site of a type, as `(from)`, or for every hint: `(hint)` is its value, and `(from)` and `(to)` are its first two sites.",
  params: { over: words("puzzle element", ["Cell", "Vertex", "Edge", "Hint"]), constraint: t.bool },
  features: [PUZZLE],
  examples: [
    {
      lud: "(forAll Hint (< (from) (to)))",
      given: puzzle("#", "(hints {(hint {0 1})})", "(set {{0 1} {2 1} {3 1}})"),
      shows: "legal",
      gives: "set:B1:2",
    },
  ],
  lower(g, { over, constraint }) {
    return ir.search(true, (answer) => {
      const check = (scope: Scope) => ir.unless(constraint(scope), () => answer(false));
      if (over !== "Hint") return ir.range(0, g.board.count(over), (from) => check(g.with({ from })));
      const [from, to] = [0, 1].map((i) => new Table(clues(g).map(({ sites }) => sites[i] ?? -1)));
      const values = new Table(clues(g).map(({ value }) => value));
      ir.range(0, clues(g).length, (place) => {
        const hint = values.at(place);
        const edge = asksForEdge(useOf(constraint)) ? edgesAt(g, place, hint) : undefined;
        ir.withValue(hintAtHand(g), place, () => check(g.with({ from: from.at(place), to: to.at(place), hint, edge })));
      });
    });
  },
});

export const sitesHint = ludeme({
  name: "sites Hint",
  returns: t.region,
  doc: "The sites of the hint that `(forAll Hint ...)` has reached. The `type` has no effect.",
  params: { type: opt(t.siteType) },
  features: [PUZZLE],
  examples: [
    {
      lud: "(sites Hint)",
      given: puzzle("(forAll Hint (is Sum # (hint)))", "(hints {(hint {0 1} 3)})", "(set {{0 1} {2 1} {3 1}})"),
      shows: "legal",
      gives: "set:B1:2",
    },
  ],
  lower: (g) => g.regions.lookup("hints", clues(g).length, (place) => clues(g)[place].sites, hintAtHand(g)),
});
