/** Where a certain piece is. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { IntCode, Place, Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { roleOrInt, type Who } from "../roles.js";
import { numberNamedLike } from "../setup/names.js";
import { anyOf, list, named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import { TOWER, TWO_DISCS } from "./scenes.js";
import { onBoard } from "./selection.js";
import { chosenSites, IN_OR_AT } from "./site.js";
import { eachLevel } from "./stacks.js";

/** A kind of piece, and the state that it must have; -1 allows any. */
interface Wanted {
  readonly what: Expr;
  readonly state: Expr;
}

const BY_NAME = { name: t.string, owner: roleOrInt, state: opt(named(t.int)), type: opt(t.siteType) };
const BY_NUMBER = { piece: t.int, type: opt(t.siteType) };
const IN_STACK = { at: named(t.int), fromTop: opt(named(t.bool)) };

const byName = (g: Scope, a: { name: string; owner: Who; state?: IntCode }): Wanted => ({
  what: numberNamedLike(g.rt, a.name, a.owner.number(g)),
  state: ir.hold(a.state?.(g) ?? -1),
});
const byNumber = (g: Scope, a: { piece: IntCode }): Wanted => ({ what: ir.hold(a.piece(g)), state: ir.int(-1) });

function levelOf(place: Place, { what, state }: Wanted, fromTop: Expr | boolean): Expr {
  const hasState = (level: Expr) => ir.any(state.eq(-1), () => place.get("state", level).eq(state));
  return ir.search(-1, (answer) =>
    eachLevel(0, place.topLevel().add(1), fromTop, (level) =>
      ir.when(
        ir.all(what.gt(0), place.what(level).eq(what), () => hasState(level)),
        () => answer(level),
      ),
    ),
  );
}

function siteOf(g: Scope, wanted: Wanted, type: SiteUse = g.board.use): Expr {
  const fits = (site: Expr) => ir.any(wanted.state.eq(-1), () => levelOf(g.pieces.at(type, site), wanted, false).ge(0));
  const sites = onBoard(g, type, g.pieces.holding("what", type, wanted.what));
  return ir.search(-1, (answer) => sites.forEach((site) => ir.when(fits(site), () => answer(site))));
}

function levelIn(g: Scope, wanted: Wanted, a: { type?: SiteUse; at: IntCode; fromTop?: IntCode }): Expr {
  const site = ir.hold(a.at(g));
  const place = g.pieces.at(a.type, g.board.contains(g.board.use, site).select(site, -1));
  return levelOf(place, wanted, a.fromTop?.(g) ?? true);
}

export const where = [
  ludeme({
    name: "where",
    returns: t.int,
    doc: "The site on the board of a player's piece, given by its `name`, or else by a part of it, and perhaps its `state`, or -1.",
    params: BY_NAME,
    examples: [{ lud: '(where "Disc" P2)', given: TWO_DISCS, gives: "5" }],
    lower: (g, a) => siteOf(g, byName(g, a), a.type),
  }),
  ludeme({
    name: "where",
    returns: t.int,
    doc: "The lowest site on the board that holds the `piece` with this number, or -1.",
    params: BY_NUMBER,
    examples: [{ lud: "(where 2)", given: TWO_DISCS, gives: "5" }],
    lower: (g, a) => siteOf(g, byNumber(g, a), a.type),
  }),
  ludeme({
    name: "where Level",
    returns: t.int,
    doc: "The level of a player's piece in a stack on the board, or -1. The search starts at the top unless `fromTop` is false.",
    params: { ...BY_NAME, ...IN_STACK },
    features: ["stacks"],
    examples: [{ lud: '(where Level "Disc" P2 at:5 fromTop:False)', given: TOWER, gives: "1" }],
    lower: (g, a) => levelIn(g, byName(g, a), a),
  }),
  ludeme({
    name: "where Level",
    returns: t.int,
    doc: "The level of the `piece` with this number in a stack on the board, or -1. The search starts at the top unless `fromTop` is false.",
    params: { ...BY_NUMBER, ...IN_STACK },
    features: ["stacks"],
    examples: [{ lud: "(where Level 2 at:5)", given: TOWER, gives: "2" }],
    lower: (g, a) => levelIn(g, byNumber(g, a), a),
  }),
];

export const isWithin = ludeme({
  name: "is Within",
  returns: t.bool,
  doc: "Whether a `piece` with this number is on a site or in a region, by default where the last move ended. The `moves` have no effect.",
  params: { piece: t.int, type: IN_OR_AT.type, at: IN_OR_AT.at, in: IN_OR_AT.in, moves: opt(t.moves) },
  atMostOne: [["in", "at"]],
  examples: [{ lud: "(is Within 1 in:(sites Bottom))", given: TWO_DISCS, gives: "true" }],
  lower: (g, a) =>
    g.pieces
      .holding("what", a.type ?? g.board.use, a.piece(g))
      .intersection(chosenSites(g, a))
      .isEmpty()
      .not(),
});

/** Whether `read` gives each of the values at its own place. */
function spells(values: readonly number[], read: (place: Expr) => Expr): Expr {
  const wanted = new Table(values);
  return ir.search(true, (answer) =>
    ir.range(0, values.length, (i) => ir.when(read(i).ne(wanted.at(i)), () => answer(false))),
  );
}

export const isTarget = ludeme({
  name: "is Target",
  returns: t.bool,
  doc: "Whether the `sites`, by default all of the board, hold the `pieces` with these numbers. With stacks, whether one of them holds just these pieces, from the bottom up.",
  params: { container: opt(anyOf(t.int, t.string)), pieces: list(t.integer), sites: opt(oneOrMore(t.integer)) },
  examples: [
    { lud: "(is Target {1 0 2} {0 1 5})", given: TWO_DISCS, gives: "true" },
    { lud: "(is Target {1 2 2} 5)", given: TOWER, gives: "true" },
  ],
  lower(g, { container, pieces, sites }) {
    const { containers, use } = g.equipment;
    const index =
      typeof container === "string"
        ? containers.findIndex(({ name }) => name === container)
        : container && t.constantOf(g, container);
    if (container !== undefined && index !== 0 && !sites)
      throw new Fault("bad-target", "A target off the board must list its sites.");
    if (g.pieces.stacked) {
      const all = new Table(sites ?? Array.from({ length: g.board.count(use) }, (_, site) => site));
      return ir.search(false, (answer) =>
        ir.range(0, all.values.length, (i, loop) => {
          const place = g.pieces.at(use, all.at(i));
          // Over the whole board, Ludii gives up at the first stack of another height.
          ir.when(place.height().ne(pieces.length), sites ? loop.continue : loop.break);
          ir.when(
            spells(pieces, (level) => place.what(level)),
            () => answer(true),
          );
        }),
      );
    }
    if (pieces.length !== (sites?.length ?? g.board.count("Cell"))) return ir.int(false);
    const listed = sites && new Table(sites);
    return spells(pieces, (i) => g.pieces.at(use, listed?.at(i) ?? i).what());
  },
});
