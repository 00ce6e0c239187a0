/** Pieces in a row. */

import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { LineBits } from "../../runtime/shapes/line-bits.js";
import { Lines } from "../../runtime/shapes/lines.js";
import { bridges, isCovered } from "../../runtime/shapes/visibility.js";
import { PUZZLE } from "../../runtime/state/entries.js";
import { ludeme } from "../code.js";
import { isLineOfEntries } from "../puzzles/variants.js";
import * as t from "../types.js";
import { discs, namedBool, siteOrLast, type, valueOr } from "./arguments.js";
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

/** Looks along the lines through one site of a game without stacks. */
function flatLine(
  g: Scope,
  a: Line,
  pivot: Expr,
  kinds: Kinds,
  options: { gaps: Expr; variety?: Expr },
  answer: Answer,
) {
  const { type } = a;
  const { gaps } = options;
  const length = ir.hold(a.length(g));
  const exact = valueOr(g, a.exact, false);
  const seenOnly = valueOr(g, a.isVisible, false);
  const sides = valueOr(g, a.useOpposites, true).add(1);
  const isQuick = gaps.constant === 0 && length.min >= 2 && g.rt.fast("lines are looked up in tables");
  const lines = Lines.of(g, type, a.direction, isQuick ? length.constant : undefined);

  const scan = (line: Expr) => {
    const count = ir.variable(1);
    const variety = options.variety && varietyOf(g, g.pieces.at(type, pivot).what());
    const settle = () =>
      ir.when(count.eq(length).and(variety?.count.ge(options.variety ?? 1) ?? 1), () => answer(true));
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
  };

  const { listed } = kinds;
  const members = (pieces: readonly Expr[]) => (): Region =>
    pieces
      .map((piece) => g.pieces.holding("what", type, piece))
      .reduce((all, some) => all.union(some), g.regions.fixed([]));
  const isSimple = !a.if && !options.variety && seenOnly.constant === 0 && sides.constant === 2;
  const isLoose = exact.constant === 0 || !lines.canExceed;
  const filled = isQuick && listed ? lines.filled(g, pivot, members(listed)) : undefined;
  const long = length.constant;
  const bits = !filled && isQuick && listed && long ? LineBits.of(g.rt, type, a.direction, long) : undefined;
  const isPlain = isSimple && (isLoose || (bits !== undefined && exact.constant === 1));
  const found = filled ?? bits?.runs(pivot, listed ?? [], long ?? 0, isPlain && !isLoose);
  if (found) {
    // A line may consist of empty sites, which no set of pieces shows.
    const mayBeEmpty = kinds.has(ir.int(0));
    if (isPlain && !a.throughAny) ir.unless(mayBeEmpty, () => answer(found));
    ir.when(found.or(mayBeEmpty), () => lines.forEach(pivot, scan));
    return;
  }
  // Of the other sites of a line, at least half lie on one arm.
  const depth = length.min >= 4 ? 2 : 1;
  const promising = (line: Expr) => lines.begins(g, line, depth, (place) => kinds.has(place.what()));
  lines.forEach(pivot, scan, isQuick ? promising : undefined);
}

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
      ir.when(ir.all(kinds.has(piece), isSeen), () => flatLine(inner, a, pivot, kinds, options, answer));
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
