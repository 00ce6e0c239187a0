/** Pieces in a row. */

import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { bridges, isCovered, Lines, overridable, PUZZLE } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import * as t from "../types.js";
import { discs, namedBool, siteOrLast, type, valueOr } from "./arguments.js";
import { isLineOfEntries } from "./line-of-entries.js";
import { type Answer, type Kinds, kindsOf, type Line, params } from "./line-query.js";
import { isStackedLine } from "./stacked-line.js";

/** Counts the kinds of piece that a line holds, for `throughHowMuch:`. */
function varietyOf(g: Scope, first: Expr) {
  const bytes = Math.ceil(g.equipment.pieces.length / 8) * 8;
  const seen = ir.scratch(bytes);
  const count = ir.variable(0);
  const note = (piece: Expr) => {
    count.increment(ir.load("u8", seen.add(piece)).not());
    ir.store("u8", seen.add(piece), 1);
  };
  ir.fill(seen, 0, bytes);
  note(first);
  return { count, note };
}

/** A search along the lines through one site of a game without stacks. */
export interface LineSearch {
  readonly query: Line;
  readonly pivot: Expr;
  readonly kinds: Kinds;
  readonly length: Expr;
  readonly exact: Expr;
  readonly gaps: Expr;
  /** How many kinds of piece a line must hold. */
  readonly variety?: Expr;
  readonly seenOnly: Expr;
  /** How many arms of each line count. */
  readonly sides: Expr;
  readonly answer: Answer;
}

/** Answers true if this line has the row that is sought. */
export function scanLine(g: Scope, search: LineSearch, lines: Lines, line: Expr): void {
  const { query: a, pivot, kinds, length, exact, gaps, seenOnly, sides, answer } = search;
  const { type } = a;
  const count = ir.variable(1);
  const variety = search.variety && varietyOf(g, g.pieces.at(type, pivot).what());
  const settle = () => ir.when(count.eq(length).and(variety?.count.ge(search.variety ?? 1) ?? 1), () => answer(true));
  ir.range(0, sides, (side) => {
    const previous = ir.variable(pivot);
    lines.walk(line, side, (site, arm) => {
      ir.when(
        ir.all(seenOnly, () => isCovered(g, type, site)),
        arm.break,
      );
      const piece = g.pieces.at(type, site).what();
      // Ludii notices pieces that lie across a step only on the first arm of a line.
      const isHidden = () => {
        const { sites, filled } = bridges(g, type, ir.hold(previous), site);
        return side.eq(0).and(filled.ne(0)).and(filled.eq(sites));
      };
      const counts = ir.all(
        kinds.has(piece),
        () => a.if?.(g.with({ to: site })),
        () => ir.all(seenOnly, isHidden).not(),
      );
      ir.unless(counts, () => ir.when(gaps, arm.continue, arm.break));
      previous.set(site);
      count.increment();
      variety?.note(piece);
      ir.unless(exact, settle);
    });
  });
  settle();
}

export const scanLines = overridable((g: Scope, search: LineSearch): void => {
  const lines = Lines.of(g, search.query.type, search.query.direction);
  lines.forEach(search.pivot, (line) => scanLine(g, search, lines, line));
});

function isFlatLine(g: Scope, a: Line): Expr {
  const { type } = a;
  const options = {
    gaps: valueOr(g, a.contiguous, true).not(),
    variety: a.throughHowMuch && ir.hold(a.throughHowMuch(g)),
  };
  // Ludii takes the number of vertices for that of edges here.
  const limit = Math.min(g.board.count(type), g.board.count(type === "Cell" ? type : "Vertex"));
  return ir.search(false, (answer) => {
    const tryPivot = (site: Expr) => {
      const inner = g.with({ to: site });
      ir.unless(
        ir.all(site.below(limit), () => a.if?.(inner)),
        () => answer(false),
      );
      const pivot = site.within(0, limit - 1);
      const piece = g.pieces.at(type, pivot).what();
      const kinds = kindsOf(inner, a, piece);
      const isSeen = () => ir.all(a.isVisible?.(inner) ?? false, () => isCovered(g, type, pivot)).not();
      ir.when(ir.all(kinds.has(piece), isSeen), () =>
        scanLines(inner, {
          ...options,
          query: a,
          pivot,
          kinds,
          length: ir.hold(a.length(inner)),
          exact: valueOr(inner, a.exact, false),
          seenOnly: valueOr(inner, a.isVisible, false),
          sides: valueOr(inner, a.useOpposites, true).add(1),
          answer,
        }),
      );
    };
    if (!a.throughAny) return tryPivot(siteOrLast(g, a.through));
    const pivots = a.throughAny(g);
    const wanted = (a.what ?? a.whats) ? kindsOf(g, a, ir.int(0)) : undefined;
    pivots.forEach((site) => ir.when(wanted?.has(g.pieces.at(type, site).what()) ?? true, () => tryPivot(site)));
  });
}

export const isLine = ludeme({
  name: "is Line",
  returns: t.bool,
  doc: "Whether `length` pieces stand in a row through a site, by default the end of the last move. They must be like the piece there, unless an owner, `what` or `whats` says otherwise, and meet `if` as `(to)`. `exact` rules out longer lines, and `contiguous:False` allows gaps. With stacks, `top` counts only top pieces and `byLevel` makes height a third dimension.",
  params,
  atMostOne: [
    ["through", "throughAny"],
    ["who", "what", "whats"],
  ],
  concepts: ["Line"],
  examples: [
    { lud: "(is Line 3 through:5)", given: discs("0 5 10 15"), gives: "true" },
    { lud: "(is Line 3 through:5 exact:True)", given: discs("0 5 10 15"), gives: "false" },
    { lud: "(is Line 3 Orthogonal through:0 contiguous:False)", given: discs("0 1 3"), gives: "true" },
    { lud: "(is Line 3 through:0 whats:{1 2} throughHowMuch:2)", given: discs("0 1", "2"), gives: "true" },
  ],
  lower(g, args) {
    const a = { ...args, type: args.type ?? g.board.use };
    if (g.rt.has(PUZZLE)) return isLineOfEntries(g, a);
    if (!g.pieces.stacked) return isFlatLine(g, a);
    if (!a.throughAny || g.rt.followsBug("quirk/line-in-stacks", "in a game with stacks Ludii ignores `throughAny:`"))
      return isStackedLine(g, a, siteOrLast(g, a.through));
    const pivots = a.throughAny(g);
    const isOccupied = (site: Expr) => g.pieces.at(a.type, site).isEmpty().not();
    return ir.search(false, (answer) =>
      pivots.forEach((site) =>
        ir.when(
          ir.all(isOccupied(site), () => isStackedLine(g, a, site)),
          () => answer(true),
        ),
      ),
    );
  },
});

export const countSizeBiggestLine = ludeme({
  name: "count SizeBiggestLine",
  returns: t.int,
  doc: "The length of the longest unbroken row of sites that meet `if` as `(to)`, by default of occupied sites.",
  params: { type, direction: params.direction, if: namedBool },
  concepts: ["Line"],
  examples: [{ lud: "(count SizeBiggestLine)", given: discs("0 1 5", "10"), gives: "3" }],
  lower(g, { type = g.board.use, ...a }) {
    const board = g.regions.run(0, g.board.count(type));
    const members = board.filter((site) => a.if?.(g.with({ to: site })) ?? g.pieces.at(type, site).isEmpty().not());
    const lines = Lines.of(g, type, a.direction);
    const longest = ir.variable(0);
    members.forEach((pivot) =>
      lines.forEach(pivot, (line) => {
        const count = ir.variable(1);
        ir.range(0, 2, (side) =>
          lines.walk(line, side, (site, arm) => ir.when(members.has(site), () => count.increment(), arm.break)),
        );
        longest.set(longest.atLeast(count));
      }),
    );
    return ir.hold(longest);
  },
});
