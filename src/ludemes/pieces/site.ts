/** What stands on one site. */

import type { SiteUse } from "../../board/index.js";
import type { Expr } from "../../ir/index.js";
import { ir } from "../../ir/index.js";
import type { Attribute, IntCode, Place, Region, RegionCode, Scope } from "../../runtime/index.js";
import { fixedDirections, LastMove, withState } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { type Args, named, opt } from "../signature.js";
import { complementOf, emptySites, exactly, type FreeSite, type Preimage, wholeBoard } from "../truth-sets.js";
import * as t from "../types.js";
import { MARKED_DISC, TOWER, TWO_DISCS } from "./scenes.js";

const AT_LEVEL = { type: opt(t.siteType), at: named(t.int), level: opt(named(t.int)) };

/** Whether a reader looks at the free site as a whole. */
const readsSite = ({ type, at, level }: Args<typeof AT_LEVEL>, free: FreeSite) => !level && free.is(at, type);

/** Level -1 stands for the top. Without stacks the level is not even evaluated. */
function readAt(g: Scope, place: Place, attribute: Attribute, level: IntCode | undefined): Expr {
  if (!level || !g.pieces.stacked) return place.get(attribute);
  const given = ir.hold(level(g));
  return ir.choose(
    given.eq(-1),
    () => place.get(attribute),
    () => place.get(attribute, given),
  );
}

/** Like `pieces.at`, but it finds a site in a hand only if it is asked for a cell. */
function strictPlace(g: Scope, type: SiteUse | undefined, site: Expr): Place {
  const kind = type ?? g.board.use;
  const hasHands = g.equipment.allSites > g.equipment.boardSites;
  return g.pieces.at(kind, kind !== "Cell" && hasHands ? g.board.contains(kind, site).select(site, -1) : site);
}

/** An empty site holds the piece 0, and no set has those. A stack is in the set of each of its pieces. */
const sitesByPiece = ({ pieces, board }: Scope): Preimage => ({
  of: (piece) =>
    (ir.dryRun(piece).constant ?? 0) > 0
      ? { sites: () => pieces.holding("what", board.use, piece()), exact: !pieces.stacked }
      : undefined,
});

function sitesByOwner(g: Scope): Preimage {
  const owned = (player: Expr) => g.pieces.topped("who", g.board.use, player);
  const players = Array.from({ length: g.turn.players + 1 }, (_, i) => ir.int(i + 1));
  const unowned = () => players.reduce((left, player) => left.difference(owned(player)), wholeBoard(g));
  const ownedAs = (owner: Expr) => g.regions.choose(owner, () => owned(owner), unowned);
  return {
    of: (owner) => exactly(() => ownedAs(ir.hold(owner()))),
    ofPlayer: (player) => exactly(() => owned(player())),
  };
}

const sitesByState = (g: Scope): Preimage => ({
  of: (state) => exactly(() => withState(g.pieces, g.board.use, wholeBoard(g), ir.hold(state()))),
});

export const what = ludeme({
  name: "what",
  returns: t.int,
  doc: "The number of the piece on a site, or 0. In a stack it is the bottom piece unless a `level` is given; -1 is the top.",
  params: AT_LEVEL,
  examples: [
    { lud: "(what at:5)", given: TWO_DISCS, gives: "2" },
    { lud: "(what at:5)", given: TOWER, gives: "1" },
  ],
  lower: (g, { type, at, level }) => readAt(g, g.pieces.at(type, at(g)), "what", level ?? t.constant(0)),
  preimage: (g, args, free) => (readsSite(args, free) ? sitesByPiece(g) : undefined),
});

export const who = ludeme({
  name: "who",
  returns: t.int,
  doc: "The owner of the piece on a site, or 0. In a stack it is the top piece unless a `level` is given.",
  params: AT_LEVEL,
  examples: [
    { lud: "(who at:5)", given: TOWER, gives: "2" },
    { lud: "(who at:5 level:0)", given: TOWER, gives: "1" },
  ],
  lower: (g, { type, at, level }) =>
    level || !g.rt.options.asLudii
      ? readAt(g, g.pieces.at(type, at(g)), "who", level)
      : strictPlace(g, type, at(g)).who(),
  preimage: (g, args, free) => (readsSite(args, free) ? sitesByOwner(g) : undefined),
});

export const valuePiece = ludeme({
  name: "value Piece",
  returns: t.int,
  doc: "The value of the piece on a site. In a stack it is the top piece unless a `level` is given.",
  params: AT_LEVEL,
  concepts: ["PieceValue"],
  examples: [{ lud: "(value Piece at:0)", given: MARKED_DISC, gives: "7" }],
  lower: (g, { type, at, level }) => readAt(g, g.pieces.at(type, at(g)), "value", level),
});

export const traitReaders = (
  [
    ["state", "The state of a site or of the piece on it.", "2"],
    ["rotation", "How many steps the piece on a site is turned.", "1"],
  ] as const
).map(([trait, doc, gives]) =>
  ludeme({
    name: trait,
    returns: t.int,
    doc: `${doc} In a stack it is the top piece, unless the stack is on the board and a \`level\` is given.`,
    params: AT_LEVEL,
    examples: [{ lud: `(${trait} at:0)`, given: MARKED_DISC, gives }],
    lower(g, { type, at, level }) {
      const site = ir.hold(at(g));
      const place = g.pieces.at(type, site);
      if (!level || !g.pieces.stacked) return place.get(trait);
      const { boardSites, allSites } = g.equipment;
      return ir.choose(
        site.sub(boardSites).below(allSites - boardSites),
        () => place.get(trait),
        () => place.get(trait, level(g)),
      );
    },
    preimage: (g, args, free) =>
      trait === "state" && !g.pieces.stacked && readsSite(args, free) ? sitesByState(g) : undefined,
  }),
);

export const IN_OR_AT = { type: opt(t.siteType), in: opt(named(t.region)), at: opt(named(t.int)) };

/** The sites meant by `in:` or `at:`, by default where the last move ended. */
export function chosenSites(g: Scope, args: { in?: RegionCode; at?: IntCode }): Region {
  return args.in?.(g) ?? g.regions.single(args.at?.(g) ?? g.use(LastMove).to.get());
}

function totalHeight(g: Scope, args: { in?: RegionCode; at?: IntCode }, placeOf: (site: Expr) => Place): Expr {
  if (!args.in) return placeOf(args.at?.(g) ?? g.use(LastMove).to.get()).height();
  const total = ir.variable(0);
  args.in(g).forEach((site) => total.increment(placeOf(site).height()));
  return ir.hold(total);
}

export const countAt = ludeme({
  name: "count",
  returns: t.int,
  doc: "How many pieces lie on a site or in a region, by default where the last move ended. On a board of vertices or edges, a hand is seen only with the type Cell. A `container` changes nothing.",
  params: { ...IN_OR_AT, container: opt(t.string) },
  atMostOne: [["in", "at", "container"]],
  features: ["counts"],
  examples: [{ lud: "(count at:0)", given: { start: '(place "Disc1" 0 count:4)' }, gives: "4" }],
  lower: (g, a) => totalHeight(g, a, (site) => strictPlace(g, a.type, site)),
});

export const sizeStack = ludeme({
  name: "size Stack",
  returns: t.int,
  doc: "The height of the stack on a site, or of all those in a region; by default where the last move ended.",
  params: IN_OR_AT,
  atMostOne: [["in", "at"]],
  features: ["stacks"],
  concepts: ["Stacking"],
  examples: [{ lud: "(size Stack at:5)", given: TOWER, gives: "3" }],
  lower: (g, a) => totalHeight(g, a, (site) => g.pieces.at(a.type, site)),
});

const ON_SITE = { type: opt(t.siteType), site: t.int };

export const isEmpty = ludeme({
  name: "is Empty",
  returns: t.bool,
  doc: "Whether a site exists and nothing covers it.",
  params: ON_SITE,
  examples: [
    { lud: "(is Empty 1)", given: TWO_DISCS, gives: "true" },
    { lud: "(is Empty -1)", gives: "false" },
  ],
  lower(g, { type, site }) {
    const place = g.pieces.at(type, site(g));
    return place.exists.and(place.isEmpty());
  },
  truthSet: (g, { type, site }, free) => (free.is(site, type) ? emptySites(g) : undefined),
});

export const isOccupied = ludeme({
  name: "is Occupied",
  returns: t.bool,
  doc: "Whether a piece stands on a site.",
  params: ON_SITE,
  examples: [{ lud: "(is Occupied 5)", given: TWO_DISCS, gives: "true" }],
  lower(g, { type, site }) {
    const place = g.pieces.at(type, site(g));
    return (g.pieces.stacked ? place.height() : place.what()).ne(0);
  },
  // A count of seeds or part of a large piece fills a site without being a piece there.
  truthSet: (g, { type, site }, free) =>
    free.is(site, type) && !g.pieces.counted && !g.pieces.covering ? complementOf(g, emptySites(g)) : undefined,
});

export const isFlat = ludeme({
  name: "is Flat",
  returns: t.bool,
  doc: "Whether a vertex, by default `(to)`, lies on the ground or has a piece on every vertex that bears it.",
  params: { site: opt(t.int) },
  examples: [{ lud: "(is Flat 2)", given: { board: "(board (square 2 pyramidal:True) use:Vertex)" }, gives: "false" }],
  lower(g, { site }) {
    const bearers = g.board.steps("Vertex", site?.(g) ?? g.to, fixedDirections("Downward"));
    return ir.search(true, (answer) =>
      bearers.forEach((below) => ir.unless(g.pieces.at("Vertex", below).what(), () => answer(false))),
    );
  },
});
