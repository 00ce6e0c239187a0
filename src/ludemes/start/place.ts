import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Container, IntCode, PieceKind, Place, Scope } from "../../runtime/index.js";
import { LATER_PILES, throwFace, valuesList } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { containerCalled, findPiece, pieceCalled, refuseLabel, siteLabelled } from "../setup/names.js";
import { anyOf, list, mapped, named, opt } from "../signature.js";
import * as t from "../types.js";
import { firstEmptySite, forEachListed, markParams, marksOf, placePiece, type SiteList } from "./steps.js";

/** A count above 1 makes a game one with counts. One that is not written out is taken to be above 1. */
const amount = anyOf(
  mapped(t.integer, (value) => ({ code: t.constant(value), isPile: value > 1 })),
  mapped(t.int, (code) => ({ code, isPile: true })),
);

type Put = (site: Int, what: number) => void;

export const placeAtSite = ludeme({
  name: "place",
  returns: t.startRule,
  doc: 'Puts `count` of a piece on a site, or in a container. A name without a number and the container "Hand" give each player their own such piece.',
  params: {
    name: t.string,
    container: opt(t.string),
    type: opt(t.siteType),
    site: opt(t.int),
    coord: opt(named(t.string)),
    count: opt(named(amount)),
    ...markParams,
  },
  features: ({ count, rotation }) => [count?.isPile && "counts", rotation !== undefined && "rotations"],
  examples: [
    { lud: '(place "Disc2" coord:"B2" count:3)', shows: "(count at:5)", gives: "3" },
    {
      lud: '(place "Disc" "Hand" count:9)',
      given: { equipment: '(piece "Disc" Each) (hand Each)' },
      shows: "(what at:(handSite P2))",
      gives: "2",
    },
  ],
  lower(g, a) {
    const { equipment } = g;
    const { name, container, type = equipment.use, site, coord } = a;
    const [count, marks] = [ir.hold(a.count?.code(g) ?? 1), marksOf(g, a)];
    const isOffBoard = container !== undefined && container !== "Board";
    const put: Put = (at, what) => placePiece(g.rt, isOffBoard ? "Cell" : type, at, what, count, marks);
    if (container === "Hand" && !/\d/.test(name) && findPiece(equipment, name)?.owner !== equipment.players + 1)
      return fillHands(g, name, put);
    if (container !== undefined) refuseLabel(equipment, type, container);
    if (container !== undefined) return fillContainer(g, name, container, site, put);
    const what = pieceCalled(equipment, name).index;
    if (coord !== undefined) put(siteLabelled(equipment, type, coord), what);
    else if (site) put(site(g), what);
  },
});

function fillHands(g: Scope, name: string, put: Put): void {
  for (let player = 1; player <= g.equipment.players; player++) {
    const what = pieceCalled(g.equipment, name + player).index;
    const site = firstEmptySite(g, containerCalled(g.equipment, `Hand${player}`));
    g.rt.failIf(site.lt(0), "hand-full", `a hand has no empty site left for "${name}"`);
    put(site, what);
  }
}

/** The site that is named, or else the first that is empty or holds a pile of this kind. */
function siteInHand(g: Scope, hand: Container, piece: PieceKind, offset: IntCode | undefined): Expr {
  if (offset) {
    const given = ir.hold(offset(g));
    g.rt.failIf(given.below(hand.size).not(), "bad-site", `the sites of this hand count from 0 to ${hand.size - 1}`);
    return given.add(hand.first);
  }
  const fits = (place: Place) => place.isEmpty().or(place.what().eq(piece.index));
  const site = ir.search(-1, (answer) =>
    ir.range(hand.first, hand.first + hand.size, (at) => ir.when(fits(g.pieces.at("Cell", at)), () => answer(at))),
  );
  g.rt.failIf(site.lt(0), "hand-full", `a hand has no empty site left for "${piece.name}"`);
  return site;
}

function fillContainer(g: Scope, name: string, containerName: string, offset: IntCode | undefined, put: Put): void {
  const container = containerCalled(g.equipment, containerName);
  const piece = pieceCalled(g.equipment, name);
  if (piece.form === "die") {
    const site = firstEmptySite(g, container);
    ir.when(site.ge(0), () => put(site, piece.index));
  } else if (container.form === "hand") {
    const message = "Ludii puts the piece that has the hand's own number on the hand's first site";
    if (piece.index !== container.index || offset) g.rt.followsBug("quirk/place-in-hand", message);
    if (g.rt.options.asLudii) put(container.first, container.index);
    else put(siteInHand(g, container, piece, offset), piece.index);
  } else if (offset) put(offset(g).add(container.first), piece.index);
  else throw new Fault("missing-site", `Say which site of "${containerName}" is to hold "${name}".`);
}

/** Visits the listed sites, each with its own count. */
function forEachCounted(
  g: Scope,
  type: SiteUse,
  sites: SiteList,
  counts: readonly Expr[],
  body: (site: Expr, count: Expr) => void,
): void {
  const listed = valuesList(g.rt, counts);
  const done = ir.variable(0);
  const mismatch = (test: Expr) => g.rt.failIf(test, "bad-counts", "counts: must list one number for each site");
  forEachListed(g, type, sites, (site) => {
    mismatch(done.ge(listed.length));
    body(site, listed.at(ir.hold(done)));
    done.increment();
  });
  mismatch(done.ne(listed.length));
}

export const placeAtSites = ludeme({
  name: "place",
  returns: t.startRule,
  doc: "Puts a piece on each of some sites, given by number, as a region or by label. `counts` has one number for each site, or one for all.",
  params: {
    name: t.string,
    type: opt(t.siteType),
    sites: opt(list(t.int)),
    region: opt(t.region),
    coords: opt(list(t.string)),
    counts: opt(named(list(amount))),
    ...markParams,
  },
  features: ({ counts, rotation }) => [
    counts?.at(0)?.isPile && "counts",
    counts?.some(({ isPile }) => isPile) && LATER_PILES,
    rotation !== undefined && "rotations",
  ],
  examples: [{ lud: '(place "Disc1" {"A1" "B2"})', shows: "(sites Occupied by:P1)", gives: "{0 5}" }],
  lower(g, a) {
    const { type = g.board.use, counts = [] } = a;
    const what = pieceCalled(g.equipment, a.name).index;
    const [count, marks] = [ir.hold(counts.at(0)?.code(g) ?? 1), marksOf(g, a)];
    const put = (site: Expr, size: Expr) => placePiece(g.rt, type, site, what, size, marks);
    const later = counts.slice(1).map(({ code }) => code);
    const areAlike = later.every((code) => count.constant !== undefined && t.constantOf(g, code) === count.constant);
    if (areAlike || g.rt.followsBug("quirk/first-count", "in Ludii every site gets the first of these counts"))
      forEachListed(g, type, a, (site) => put(site, count));
    else forEachCounted(g, type, a, [count, ...later.map((code) => ir.hold(code(g)))], put);
  },
});

export const placeStack = ludeme({
  name: "place Stack",
  returns: t.startRule,
  doc: "Stacks `count` of a piece, or of each of the `items` from the bottom up, on some sites. `counts` has one for each site. A container gets one piece a site.",
  params: {
    name: opt(t.string),
    items: opt(named(list(t.string))),
    container: opt(t.string),
    type: opt(t.siteType),
    site: opt(t.int),
    sites: opt(list(t.int)),
    region: opt(t.region),
    coord: opt(named(t.string)),
    coords: opt(list(t.string)),
    count: opt(named(t.int)),
    counts: opt(named(list(t.int))),
    ...markParams,
  },
  exactlyOne: [["name", "items"]],
  atMostOne: [
    ["site", "sites", "region", "coord", "coords"],
    ["count", "counts"],
  ],
  features: ({ rotation }) => ["stacks", rotation !== undefined && "rotations"],
  concepts: ["Stacking"],
  examples: [{ lud: '(place Stack items:{"Disc1" "Disc2"} 5 count:2)', shows: "(size Stack at:5)", gives: "4" }],
  lower(g, a) {
    const { rt, equipment } = g;
    const { type = equipment.use, site, coord } = a;
    const pieces = (a.items ?? [a.name ?? ""]).map((name) => pieceCalled(equipment, name));
    const kinds = valuesList(
      rt,
      pieces.map((piece) => ir.int(piece.index)),
    );
    const marks = marksOf(g, a);
    const stack = (at: Expr, height: Int, on: SiteUse = type) =>
      kinds.forEach((what) =>
        ir.range(0, height, () => {
          rt.spend();
          placePiece(rt, on, at, what, 1, marks);
        }),
      );

    if (a.container !== undefined && (a.items || !a.region)) {
      refuseLabel(equipment, type, a.container);
      const container = containerCalled(equipment, a.container);
      const { first, size } = container;
      const on = container.form === "board" ? type : "Cell";
      const [{ form }] = pieces;
      if (pieces.length === 1 && form === "die") {
        const at = firstEmptySite(g, container);
        const rolled = () => ({ ...marks, state: throwFace(rt, pieces[0]) });
        ir.when(at.ge(0), () => placePiece(rt, on, at, pieces[0].index, 1, rolled()));
      } else if (site) stack(site(g).add(first), 1, on);
      else ir.range(first, first + size, (at) => stack(at, 1, on));
      return;
    }

    const heights = a.items ? undefined : a.counts?.map((count) => ir.hold(count(g)));
    const count = ir.hold(a.count?.(g) ?? 1);
    const sites = coord === undefined ? site && [site] : [t.constant(siteLabelled(equipment, type, coord))];
    if (heights) forEachCounted(g, type, sites ? { sites } : a, heights, stack);
    else forEachListed(g, type, sites ? { sites } : a, (at) => stack(at, count));
  },
});
