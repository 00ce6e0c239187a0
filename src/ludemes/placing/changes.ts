/** Ludemes that turn the pieces on a site into others. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import type { PieceKind, Place, Scope, Sink } from "../../runtime/index.js";
import {
  addPiece,
  LastMove,
  movePiece,
  PROMOTIONS,
  promotePiece,
  removePiece,
  setTrait,
  valuesList,
} from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme, movesLudeme } from "../moves.js";
import { roleOrInt, roleOrPlayer } from "../roles.js";
import { numberNamedLike } from "../setup/names.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { atSite, ONE_DISC, TWO_DISCS } from "./offer.js";

/** The first piece of an owner that passes one of several tests, both chosen in play; 0 if there is none. */
function ownedPiece(g: Scope, tests: readonly ((piece: PieceKind) => boolean)[], which: Int, owner: Expr): Expr {
  const { pieces, players } = g.equipment;
  const owners = players + 2;
  const found = tests.flatMap((test) => {
    const row = new Array<number>(owners).fill(0);
    for (const piece of pieces)
      if (piece.index > 0 && piece.owner < owners && test(piece)) row[piece.owner] ||= piece.index;
    return row;
  });
  return new Table(found, 0).get(owner.below(owners).select(ir.int(which).mul(owners).add(owner), -1));
}

const containing = (name: string) => (piece: PieceKind) => piece.name.includes(name);

/** The pieces that a promotion offers, with -1 for one that it does not. */
function promotions(g: Scope, { kinds, names, several }: clause.PieceChoice, owner: Expr | undefined): Expr[] {
  if (names && owner) return names.map((name) => numberNamedLike(g.rt, name, owner).atLeast(0));
  return kinds.map((kind, i) => {
    const what = ir.hold(kind(g));
    if (names) g.rt.failIf(what.lt(0), "rules/unknown-piece", `no piece is called ${names[i]}`);
    if (several) return what;
    const tests = g.equipment.pieces.map(({ name }) => containing(name));
    return what.lt(1).select(-1, owner ? ownedPiece(g, tests, what, owner) : what);
  });
}

const WITH_QUEENS = { ...ONE_DISC, equipment: '(piece "Disc" Each) (piece "Queen" Each)' };

export const promote = choiceLudeme({
  name: "promote",
  doc: "Exchanges the piece on a site, by default `(to)`, for another. With an `owner`, a name that none of that player's pieces has may be any part of one.",
  params: { type: opt(t.siteType), site: opt(t.int), piece: clause.piece, owner: opt(roleOrPlayer) },
  features: [PROMOTIONS],
  concepts: ["Promotion"],
  examples: [
    {
      lud: '(promote 0 (piece "Queen") P2)',
      given: WITH_QUEENS,
      shows: '(= (what at:0) (id "Queen2"))',
      gives: "true",
    },
  ],
  choice: {
    name: "move Promote",
    examples: [{ lud: '(move Promote 0 (piece {"Queen"}) Mover)', given: WITH_QUEENS, gives: "A1=Queen1" }],
  },
  lower(g, a, out) {
    const { type = g.board.use } = a;
    const to = a.site?.(g) ?? g.to;
    const offer = (what: Expr) =>
      ir.when(what.ge(0), () => out.add(atSite(type, to), (move) => move.main(promotePiece({ type, to, what }))));
    ir.when(to.ge(0), () => {
      const pieces = promotions(g, a.piece, a.owner?.number(g));
      if (pieces.length === 1) offer(pieces[0]);
      else valuesList(g.rt, pieces).forEach(offer);
    });
  },
});

/** One of the two states that a piece flips between, or -1 if it has none. */
const sideOf = (g: Scope, what: Expr, side: 0 | 1) =>
  g.rt.memo(`flip side ${side}`, () => new Table(g.equipment.pieces.map(({ flips }) => flips?.[side] ?? -1))).get(what);

function flipped(g: Scope, what: Expr, state: Expr): Expr {
  const [front, back] = [sideOf(g, what, 0), sideOf(g, what, 1)];
  return state.eq(front).select(back, state.eq(back).select(front, state));
}

/** The marks of a piece, for an action that puts it back. */
const marksOf = (place: Place, level?: Int) => ({
  state: place.get("state", level),
  rotation: place.get("rotation", level),
  value: place.get("value", level),
});

function turnOver(g: Scope, type: SiteUse, to: Expr, out: Sink): void {
  const place = g.pieces.at(type, to);
  out.add({}, (move) => {
    ir.range(0, place.height(), (level) => move.act(removePiece({ type, to, level })));
    ir.rangeDown(0, place.height(), (level) => {
      const [what, marks] = [place.what(level), marksOf(place, level)];
      move.act(addPiece({ type, to, what, ...marks, state: flipped(g, what, marks.state) }));
    });
  });
}

export const flip = movesLudeme({
  name: "flip",
  doc: "Turns over the piece on a site, by default `(to)`, so that it has the other state of its `(flips ...)`. A stack is turned upside down.",
  params: { type: opt(t.siteType), site: opt(t.int) },
  concepts: ["Flipping"],
  examples: [
    {
      lud: "(flip 0)",
      given: { equipment: '(piece "Disc" Each (flips 1 2))', start: '(place "Disc1" 0 state:1)' },
      shows: "(state at:0)",
      gives: "2",
    },
  ],
  lower(g, { type = g.board.use, site }, out) {
    const to = site?.(g) ?? g.to;
    const place = g.pieces.at(type, to);
    const what = place.what();
    ir.when(
      g.pieces.stacked && place.height().gt(1),
      () => turnOver(g, type, to, out),
      () =>
        ir.when(sideOf(g, what, 0).ge(0), () =>
          out.add(atSite(type, to), (move) =>
            move.act(setTrait({ type, to, trait: "state", value: flipped(g, what, place.get("state")) })),
          ),
        ),
    );
  },
});

export const swapPieces = choiceLudeme({
  name: "swap Pieces",
  doc: "Exchanges the pieces on two sites, by default those of the last move. The second loses its state, rotation and value.",
  params: { first: opt(t.int), second: opt(t.int) },
  concepts: ["PieceSwap"],
  examples: [{ lud: "(swap Pieces 0 1)", given: TWO_DISCS, shows: "(who at:0)", gives: "2" }],
  choice: { name: "move Swap Pieces", examples: [{ lud: "(move Swap Pieces 0 1)", given: TWO_DISCS, gives: "A1-B1" }] },
  lower(g, { first, second }, out) {
    const type = g.board.use;
    const from = first?.(g) ?? g.use(LastMove).from.get();
    const to = second?.(g) ?? g.use(LastMove).to.get();
    out.add({ from, to }, (move) => {
      move.main(movePiece({ fromType: type, from, toType: type, to }));
      move.act(addPiece({ type, to: from, what: g.pieces.at(type, to).what() }));
    });
  },
});

export const takeControl = movesLudeme({
  name: "take Control",
  doc: "Exchanges the pieces `of` one player for those of the same name owned `by` another: everywhere, `at` a site or in the region `to`.",
  params: {
    of: named(roleOrInt),
    by: named(roleOrInt),
    at: opt(named(t.int)),
    to: opt(named(t.region)),
    type: opt(t.siteType),
  },
  atMostOne: [["at", "to"]],
  concepts: ["Conversion"],
  examples: [{ lud: "(take Control of:P2 by:P1)", given: TWO_DISCS, shows: "(who at:1)", gives: "1" }],
  lower(g, a, out) {
    const { type = g.board.use } = a;
    const owner = a.by.number(g);
    const owned = a.of.role === "All" ? g.pieces.occupied(type) : g.pieces.holding("who", type, a.of.number(g));
    const sites = a.at || a.to ? owned.intersection(clause.regionOf(g, { site: a.at, region: a.to })) : owned;
    const namesakes = g.equipment.pieces.map((model) => (piece: PieceKind) => piece.baseName === model.baseName);
    sites.forEach((to) => {
      const place = g.pieces.at(type, to);
      const what = ownedPiece(g, namesakes, place.what(), owner);
      ir.when(what, () =>
        out.add(atSite(type, to), (move) => {
          move.act(removePiece({ type, to }));
          move.act(addPiece({ type, to, what, count: place.height(), ...marksOf(place) }));
        }),
      );
    });
  },
});
