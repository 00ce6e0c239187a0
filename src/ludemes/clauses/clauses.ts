import type { IntCode } from "../../runtime/index.js";
import { afterAllMoves } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import { player } from "../roles.js";
import { anyOf, either, list, named, opt } from "../signature.js";
import * as t from "../types.js";
import * as clause from "./types.js";

const ONE_DISC = { start: '(place "Disc1" 0)' };
const TWO_DISCS = { start: '(place "Disc1" 0) (place "Disc2" 1)' };
const place = { type: opt(t.siteType), sites: opt(clause.siteOrRegion), level: opt(named(t.int)) };

export const fromClause = staticLudeme({
  name: "from",
  returns: clause.from,
  doc: "The sites that a move may start from, by default `(from)`, with the `level` to take and a condition on them.",
  params: { ...place, if: opt(named(t.bool)) },
  examples: [{ lud: "(from 0)", given: { ...ONE_DISC, play: "(move # (to 5))" }, shows: "legal", gives: "A1-B2" }],
  build: ({ sites, ...rest }) => ({ ...rest, ...(sites ?? { site: (g) => g.from }) }),
});

export const toClause = staticLudeme({
  name: "to",
  returns: clause.to,
  doc: "The sites that a move may end on, by default `(to)`, with a condition on them and what to `apply` there.",
  params: { ...place, rotations: opt(clause.rotations), if: opt(named(t.bool)), apply: opt(clause.apply) },
  examples: [
    {
      lud: "(to (sites {4 5}) if:(!= 4 (to)))",
      given: { ...ONE_DISC, play: "(move (from 0) #)" },
      shows: "legal",
      gives: "A1-B2",
    },
  ],
  build: ({ sites, ...rest }) => ({ ...rest, ...(sites ?? { site: (g) => g.to }) }),
});

export const betweenClause = staticLudeme({
  name: "between",
  returns: clause.between,
  doc: "The sites that a move passes over: how many, how many may come `before` and `after` them, and what must hold and happen there.",
  params: {
    before: opt(named(t.int)),
    range: opt(t.range),
    after: opt(named(t.int)),
    if: opt(named(t.bool)),
    trail: opt(named(t.int)),
    apply: opt(clause.apply),
  },
  examples: [
    {
      lud: "(between if:(is Occupied (between)))",
      given: { ...TWO_DISCS, play: "(move Hop (from 0) # (to if:True))" },
      shows: "legal",
      gives: "A1-C1",
    },
  ],
  build: (args) => args,
});

export const applyClause = staticLudeme({
  name: "apply",
  returns: clause.apply,
  doc: "An effect that comes before the move's own action, and a condition whose meaning the move settles.",
  params: { if: opt(named(t.bool)), effect: opt(t.moves) },
  examples: [
    {
      lud: "(apply (remove 1))",
      given: { ...TWO_DISCS, play: "(move (from 0) (to 5 #))" },
      after: "A1-B2",
      shows: "(is Empty 1)",
      gives: "true",
    },
  ],
  build: (args) => args,
});

export const applyRule = ludeme({
  name: "apply",
  returns: t.moves,
  doc: "The moves of a rule, if a condition holds.",
  params: { if: opt(named(t.bool)), effect: t.moves },
  examples: [{ lud: "(apply if:(is Mover P1) (move Add (to 0)))", gives: "Disc1@A1" }],
  lower: (g, args, out) => clause.gated(args)?.(g, out),
});

const pieceNamed =
  (name: string): IntCode =>
  (g) =>
    t.constant(g.equipment.pieces.findIndex((piece) => piece.index > 0 && piece.name === name))(g);

export const pieceClause = staticLudeme({
  name: "piece",
  returns: clause.piece,
  doc: "One kind of piece or several, by name or number, and the `state` that it is to have.",
  params: {
    which: either({ one: anyOf(t.string, t.int), several: anyOf(list(t.string), list(t.int)) }),
    state: opt(named(t.int)),
  },
  examples: [{ lud: '(piece "Disc2")', given: { play: "(move Add # (to 0))" }, shows: "legal", gives: "Disc2@A1" }],
  build({ which: { one, several }, state }) {
    const given = one === undefined ? (several ?? []) : [one];
    const names = given.filter((kind) => typeof kind === "string");
    const kinds = given.map((kind) => (typeof kind === "string" ? pieceNamed(kind) : kind));
    return { kinds, names: names.length > 0 ? names : undefined, several: one === undefined, state };
  },
});

export const playerClause = staticLudeme({
  name: "player",
  returns: player,
  doc: "The player with this number, where a role could also stand.",
  params: { number: t.int },
  examples: [{ lud: "(player 2)", given: { start: "(set Score P2 7)" }, shows: "(score #)", gives: "7" }],
  build: (args) => args,
});

export const thenClause = staticLudeme({
  name: "then",
  returns: t.then,
  doc: "Effects that follow a move. They are all worked out first and carried out afterwards, so none sees what another does. In simultaneous play, `applyAfterAllMoves` makes them wait for the other players' moves.",
  params: { effects: t.moves, applyAfterAllMoves: opt(named(t.flag)) },
  examples: [
    {
      lud: "(then (set Score P1 3))",
      given: { play: "(move Pass #)" },
      after: "pass",
      shows: "(score P1)",
      gives: "3",
    },
  ],
  build: ({ effects, applyAfterAllMoves }) => (applyAfterAllMoves ? afterAllMoves(effects) : effects),
});
