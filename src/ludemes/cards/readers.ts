/** What the rules can ask about cards. */
import { ir } from "../../ir/index.js";
import { Cards } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { TWO_CARDS } from "./scenes.js";

const FACTS = [
  ["Suit", "suit", "suit", [1, 4]],
  ["Rank", "rank", "rank", [5, 3]],
  ["TrumpRank", "trumpRank", "rank as a trump", [6, 8]],
  ["TrumpValue", "trumpValue", "value as a trump", [11, 20]],
] as const;

export const facts = FACTS.map(([word, fact, noun, [usual, other]]) => {
  const readsTop = fact === "suit";
  return ludeme({
    name: `card ${word}`,
    returns: t.int,
    doc: `The ${noun} of the card at a \`level\` of a site, by default the ${readsTop ? "top" : "bottom"} one, or -1 if that is no card.`,
    params: { at: named(t.int), level: opt(named(t.int)) },
    features: ["stacks"],
    examples: [
      { lud: `(card ${word} at:16)`, given: TWO_CARDS, gives: String(usual) },
      { lud: `(card ${word} at:16 level:${readsTop ? 0 : 1})`, given: TWO_CARDS, gives: String(other) },
      { lud: `(card ${word} at:17)`, given: TWO_CARDS, gives: "-1" },
    ],
    lower(g, { at, level }) {
      const place = g.pieces.at(undefined, at(g));
      return g.use(Cards).fact(fact, place.what(level ? ir.hold(level(g)) : readsTop ? undefined : 0));
    },
  });
});

export const trumpSuit = ludeme({
  name: "card TrumpSuit",
  returns: t.int,
  doc: "The suit that is trumps, or -1 until one is set.",
  params: {},
  examples: [{ lud: "(card TrumpSuit)", given: TWO_CARDS, gives: "-1" }],
  lower: (g) => g.use(Cards).trumpSuit.get(),
});
