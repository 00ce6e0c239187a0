/** What the rules can ask about the last move. */
import { ir } from "../../ir/index.js";
import { FLAGS, LastMove, SITE_TYPES } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

/** A1 moves to B1, and as a consequence A2 moves to B2. */
const TWO_STEPS = {
  given: { start: '(place "Disc1" {0 4})', play: "(move (from 0) (to 1) (then (fromTo (from 4) (to 5))))" },
  after: "A1-B1",
};

const ENDS = [
  { word: "From", verb: "started from", site: "from", level: "levelFrom", own: 0 },
  { word: "To", verb: "ended on", site: "to", level: "levelTo", own: 1 },
] as const;

const [ofOrigin, ofTarget] = ENDS.map(({ word, verb, site, level, own }) => {
  const recall = (name: string, doc: string, field: typeof site | typeof level, gives: readonly number[]) =>
    ludeme({
      name: `last ${name}`,
      returns: t.int,
      doc: `${doc} With \`afterConsequence\`, the same for the last of its actions that has such a site, its consequences included.`,
      params: { afterConsequence: opt(named(t.bool), t.constant(false)) },
      examples: [
        { lud: `(last ${name})`, ...TWO_STEPS, gives: String(gives[0]) },
        { lud: `(last ${name} afterConsequence:True)`, ...TWO_STEPS, gives: String(gives[1]) },
      ],
      lower(g, { afterConsequence }) {
        const last = g.use(LastMove);
        return ir.choose(
          afterConsequence(g),
          () => last.final[site][field === site ? "site" : "level"].get(),
          () => last[field].get(),
        );
      },
    });
  return [
    recall(word, `The site that the last move ${verb}, or -1 if it has none.`, site, [own, own + 4]),
    recall(`Level${word}`, `The level that the last move ${verb}, or 0 if it names none.`, level, [0, 0]),
    ludeme({
      name: `sites Last${word}`,
      returns: t.region,
      doc: `The sites of the board that any action of the last move ${verb}.`,
      params: { type: opt(t.siteType) },
      examples: [{ lud: `(sites Last${word})`, ...TWO_STEPS, gives: `{${own} ${own + 4}}` }],
      lower(g) {
        const last = g.use(LastMove);
        const board = g.regions.run(0, g.board.count(g.board.use));
        return last.final[site].sites.region().intersection(board).union(g.regions.single(last[site].get()));
      },
    }),
    ludeme({
      name: `is Last${word}`,
      returns: t.bool,
      doc: `Whether the last move ${verb} a site of a type.`,
      params: { type: t.siteType },
      examples: [{ lud: `(is Last${word} Cell)`, ...TWO_STEPS, gives: "true" }],
      lower: (g, { type }) => g.use(LastMove).flags.get().shr(FLAGS[`${site}Type`]).and(3).eq(SITE_TYPES.indexOf(type)),
    }),
  ] as const;
});

export const lastEnds = [...ofOrigin, ...ofTarget];
export const [lastTarget] = ofTarget;
