/** Cards are recognised only so that they can be refused by name. */
import { Fault } from "../../language/fault.js";
import { staticLudeme } from "../declaration.js";
import { role } from "../roles.js";
import { anyOf, type Category, category, list, named, opt, type Params, words } from "../signature.js";
import * as t from "../types.js";
import { item } from "./types.js";

export const refuseCards = (): never => {
  throw new Fault("unsupported", "Cards and decks are not supported.", {
    suggestion: "Declare the cards as pieces, and shuffle them into a stack with (place Random ...).",
  });
};

const rank = words("card type", [
  ...["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"],
  ...["Jack", "Queen", "King", "Joker"],
]);
const cardOfDeck = category<never>("card", "A card of each suit in a deck.");
const numbers = (...labels: string[]) => Object.fromEntries(labels.map((label) => [label, opt(named(t.integer))]));

const refused = <V>(name: string, returns: Category<V>, params: Params) =>
  staticLudeme({ name, returns, params, doc: "Not supported: card play.", examples: [], build: refuseCards });

export const cards = [
  refused("deck", item, { role: opt(role), ...numbers("cardsBySuit", "suits"), cards: opt(list(cardOfDeck)) }),
  refused("card", cardOfDeck, { type: rank, ...numbers("rank", "value", "trumpRank", "trumpValue", "biased") }),
  refused("card", item, {
    name: t.string,
    role,
    type: rank,
    ...numbers("rank", "value", "trumpRank", "trumpValue", "suit"),
    moves: opt(t.moves),
    ...numbers("maxState", "maxCount", "maxValue"),
  }),
  refused("card", t.int, {
    fact: words("card fact", ["Rank", "Suit", "TrumpRank", "TrumpValue", "TrumpSuit"]),
    at: opt(named(t.int)),
    level: opt(named(t.int)),
  }),
  refused("split Deck", t.startRule, {}),
  refused("deal Cards", t.startRule, { count: opt(t.integer) }),
  refused("deal Cards", t.moves, { count: opt(t.int), beginWith: opt(named(t.int)), then: opt(t.then) }),
  ...["playCard", "move PlayCard"].map((name) => refused(name, t.moves, { then: opt(t.then) })),
  ...["set TrumpSuit", "move Set TrumpSuit"].map((name) =>
    refused(name, t.moves, { suit: anyOf(t.int, t.ints), then: opt(t.then) }),
  ),
];
