import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { IntCode, Marks, Scope } from "../../runtime/index.js";
import { fixedList, Random } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import { pieceCalled } from "../setup/names.js";
import { category, list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { markParams, marksOf, placePiece } from "./steps.js";

interface Supply {
  readonly name: string;
  readonly count?: IntCode;
}

const supply = category<Supply>("piece count", "A number of one kind of piece.");
const { state, value } = markParams;
const concepts = ["RandomSetup"];

export const placeRandom = ludeme({
  name: "place Random",
  returns: t.startRule,
  doc: "Puts `count` of each piece on empty sites that are drawn from a region, by default the board, for as long as there are any. The pieces take their turns in the order of the list, or with `shuffled` in random order.",
  params: {
    region: opt(t.region),
    names: list(t.string),
    count: opt(named(t.int)),
    state,
    value,
    type: opt(t.siteType),
    shuffled: opt(t.flag),
  },
  features: ["chance"],
  concepts,
  examples: [
    { lud: '(place Random (sites Top) {"Disc1" "Disc2"} count:3)', shows: "(count Pieces P2)", gives: "1" },
    { lud: '(place Random {"Disc1" "Disc2"} count:3 True)', shows: "(count Pieces All)", gives: "6" },
  ],
  lower(g, a) {
    const { type = g.board.use } = a;
    const kinds = a.names.map((name) => pieceCalled(g.equipment, name).index);
    const scatter = (what: Expr) => {
      const free = g.regions.set();
      const sites = a.region?.(g) ?? g.regions.run(0, g.board.count(type));
      sites.forEach((site) => ir.unless(g.pieces.at(type, site).what(), () => free.add(site)));
      const marks = marksOf(g, a);
      ir.range(0, free.region.count(), (placed, loop) => {
        // The count is asked anew before each piece, so one that is left to chance comes out low.
        ir.when(placed.ge(a.count?.(g) ?? 1), loop.break);
        const site = ir.hold(free.region.nth(g.use(Random).outcome(free.region.count())));
        free.remove(site);
        placePiece(g.rt, type, site, what, 1, marks);
      });
    };
    if (!a.shuffled) return fixedList(kinds).forEach(scatter);
    const stopsHalfway = g.rt.followsBug("quirk/half-shuffled", "in random order, Ludii places only half of the list");
    drawPieces(
      g,
      kinds.map((what) => ({ what, count: 1 })),
      stopsHalfway ? kinds.length >> 1 : undefined,
      scatter,
    );
  },
});

/** Draws pieces one by one from a bag that holds `count` of each kind, at most `most` times. */
export function drawPieces(
  g: Scope,
  bag: readonly { readonly what: number; readonly count: Int }[],
  most: Int | undefined,
  take: (what: Expr, drawn: Expr) => void,
): void {
  const left = ir.scratch(4 * bag.length + 4);
  let total = ir.int(0);
  for (const [i, { count }] of bag.entries()) {
    const held = ir.hold(ir.int(count).atLeast(0).atMost(MOST_IN_BAG));
    ir.store("i32", left, held, 4 * i);
    total = total.add(held);
  }
  const kinds = fixedList(bag.map(({ what }) => what));
  ir.range(0, most === undefined ? total : total.atMost(most), (drawn) => {
    g.rt.spend();
    const pick = ir.variable(g.use(Random).outcome(total.sub(drawn)));
    ir.range(0, bag.length, (i, loop) => {
      const count = ir.load("i32", left.add(i.shl(2)));
      ir.when(pick.lt(count), () => {
        ir.store("i32", left.add(i.shl(2)), count.sub(1));
        take(kinds.at(i), drawn);
        loop.break();
      });
      pick.increment(count.negate());
    });
  });
}

/** More than any stack can hold, and few enough that a sum cannot overflow. */
const MOST_IN_BAG = 32_767;

/** A name that is no piece's is passed over. */
function shuffle(g: Scope, supplies: readonly Supply[], site: IntCode, type: SiteUse | undefined, marks: Marks): void {
  const at = ir.hold(site(g));
  const bag = supplies.flatMap(({ name, count }) => {
    const what = g.equipment.pieces.findIndex((piece) => piece.index > 0 && piece.name === name);
    return what < 0 ? [] : [{ what, count: ir.hold(count?.(g) ?? 1) }];
  });
  drawPieces(g, bag, undefined, (what) => placePiece(g.rt, type ?? g.board.use, at, what, 1, marks));
}

export const placeShuffled = ludeme({
  name: "place Random",
  returns: t.startRule,
  doc: "Stacks some pieces on a site in random order. `count` says how many there are of each.",
  params: { names: list(t.string), count: opt(named(list(t.int))), state, value, site: t.int, type: opt(t.siteType) },
  features: ["chance", "stacks"],
  concepts,
  examples: [{ lud: '(place Random {"Disc1" "Disc2"} count:{2 3} 0)', shows: "(size Stack at:0)", gives: "5" }],
  lower(g, a) {
    const supplies = a.names.map((name, i) => ({ name, count: a.count?.at(i) }));
    shuffle(g, supplies, a.site, a.type, marksOf(g, { state: a.state, value: a.value }));
  },
});

export const placeShuffledCounts = ludeme({
  name: "place Random",
  returns: t.startRule,
  doc: "Stacks the listed numbers of pieces on a site in random order.",
  params: { supplies: list(supply), site: t.int, type: opt(t.siteType) },
  features: ["chance", "stacks"],
  concepts,
  examples: [{ lud: '(place Random {(count "Disc1" 2) (count "Disc2" 1)} 0)', shows: "(size Stack at:0)", gives: "3" }],
  lower: (g, a) => shuffle(g, a.supplies, a.site, a.type, {}),
});

export const supplyLudeme = staticLudeme({
  name: "count",
  returns: supply,
  doc: "So many of a piece, for `(place Random ...)`.",
  params: { name: t.string, count: t.int },
  examples: [
    { lud: '(count "Disc1" 2)', given: { start: "(place Random {#} 0)" }, shows: "(size Stack at:0)", gives: "2" },
  ],
  build: (args) => args,
});
