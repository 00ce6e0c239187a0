/** Ludemes that set one fact about a site. */
import { type Expr, ir } from "../../ir/index.js";
import { setCount, setHidden, setTrait } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme, movesLudeme } from "../moves.js";
import { playersOf, roleOrPlayer } from "../roles.js";
import { named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import { atSite, ONE_DISC } from "./offer.js";

const params = { type: opt(t.siteType), at: named(t.int), level: opt(named(t.int)), value: t.int };

const markSetter = (word: string, trait: "state" | "value", reader: string) =>
  movesLudeme({
    name: `set ${word}`,
    doc: `Sets the ${trait} of the piece \`at\` a site: in a stack, of the top one or that at a \`level\`. A negative number does nothing.`,
    params,
    concepts: [`Piece${word}`],
    examples: [{ lud: `(set ${word} at:0 2)`, given: ONE_DISC, shows: `(${reader} at:0)`, gives: "2" }],
    lower(g, a, out) {
      const { type = g.board.use } = a;
      const [value, level, to] = [a.value(g), a.level?.(g), a.at(g)];
      ir.when(ir.all(value.ge(0), level?.ge(-1), trait === "value" || g.pieces.at(type, to).exists), () =>
        out.add(atSite(type, to), (move) => move.act(setTrait({ type, to, trait, value, level }))),
      );
    },
  });

export const markSetters = [markSetter("State", "state", "state"), markSetter("Value", "value", "value Piece")];

export const countSetter = movesLudeme({
  name: "set Count",
  doc: "Sets how many pieces stand `at` a site. A count of 0 empties it.",
  params,
  examples: [
    { lud: "(set Count at:0 5)", given: { start: '(place "Disc1" 0 count:2)' }, shows: "(count at:0)", gives: "5" },
  ],
  lower(g, { type = g.board.use, at, value }, out) {
    const [to, count] = [at(g), value(g)];
    out.add(atSite(type, to), (move) => move.act(setCount({ type, to, count, what: g.pieces.at(type, to).what() })));
  },
});

export const rotationSetter = choiceLudeme({
  name: "set Rotation",
  doc: "Turns the piece on a site, by default `(from)`: to each rotation listed, and one step either way unless `previous` or `next` is false.",
  params: {
    to: opt(clause.to),
    rotations: opt(oneOrMore(t.int), []),
    previous: opt(named(t.bool)),
    next: opt(named(t.bool)),
  },
  features: ["rotations"],
  concepts: ["PieceRotation"],
  examples: [{ lud: "(set Rotation (to 0) previous:False)", given: ONE_DISC, shows: "(rotation at:0)", gives: "1" }],
  choice: {
    name: "move Set Rotation",
    examples: [
      {
        lud: "(move Set Rotation (to 0) {3 4})",
        given: { ...ONE_DISC, play: "#" },
        shows: "(count LegalMoves)",
        gives: "4",
      },
    ],
  },
  lower(g, a, out) {
    const type = a.to?.type ?? g.board.use;
    const to = a.to?.site?.(g) ?? g.from;
    const { topology } = g.board;
    const highest = Math.max(topology.supported("Cell", "All").length, topology.supported("Vertex", "All").length) - 1;
    const offer = (value: Expr) =>
      out.add(atSite(type, to), (move) => move.main(setTrait({ type, to, trait: "rotation", value })));
    ir.when(to.ne(-1), () => {
      for (const rotation of a.rotations) offer(rotation(g));
      const now = g.pieces.at(type, to).get("rotation");
      ir.when(a.previous?.(g) ?? true, () => offer(now.gt(0).select(now.sub(1), highest)));
      ir.when(a.next?.(g) ?? true, () => offer(now.lt(highest).select(now.add(1), 0)));
    });
  },
});

export const hiddenSetter = movesLudeme({
  name: "set Hidden",
  doc: "Hides sites, or only some facts about their pieces, from the players named by `to`. With `False` it shows them again.",
  params: {
    facts: opt(oneOrMore(t.hiddenData)),
    type: opt(t.siteType),
    at: opt(named(t.int)),
    region: opt(t.region),
    level: opt(named(t.int)),
    hidden: opt(t.bool),
    to: named(roleOrPlayer),
  },
  exactlyOne: [["at", "region"]],
  features: ["hiding"],
  concepts: ["HiddenInformation"],
  examples: [
    { lud: "(set Hidden What at:0 to:P2)", given: ONE_DISC, shows: "(is Hidden What at:0 to:P2)", gives: "true" },
  ],
  lower(g, a, out) {
    const { type = g.board.use } = a;
    const hidings = a.facts?.map((fact) => `hidden${fact}` as const) ?? (["hidden"] as const);
    out.add({}, (move) => {
      const sites = clause.regionOf(g, { site: a.at, region: a.region });
      const [level, hidden, players] = [a.level?.(g), a.hidden?.(g) ?? 1, playersOf(g, a.to)];
      sites.forEach((to) =>
        ir.eachBit(players, (player) => {
          for (const hiding of hidings) move.act(setHidden({ type, to, hiding, player, hidden, level }));
        }),
      );
    });
  },
});
