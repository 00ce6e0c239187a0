/** Decks and cards. */
import { CARD_TYPES, CARDS, type Card } from "../../runtime/index.js";
import { staticLudeme } from "../declaration.js";
import { role } from "../roles.js";
import { checkBetween } from "../setup/names.js";
import { item } from "../setup/types.js";
import { category, list, named, opt, words } from "../signature.js";
import * as t from "../types.js";

const MOST_CARDS = 1000;

const type = words("card type", CARD_TYPES);
const whole = named(t.integer);
const cardOfSuit = category<Omit<Card, "suit">>("card", "A card that a deck has in each suit.");
const features = [CARDS, "stacks", "hiding"];

const usualSuit = (length: number) =>
  CARD_TYPES.slice(1, 1 + checkBetween("The number of cards in a suit", length, 1, CARD_TYPES.length - 1)).map(
    (name, i) => ({ type: name, rank: i + 1, value: i + 1, trumpRank: i + 1, trumpValue: i + 1 }),
  );

export const deckLudeme = staticLudeme({
  name: "deck",
  returns: item,
  doc: "A site among the hands, on which cards lie shuffled when the start rules begin. Each of the `suits`, by default 4, has the listed cards, or else `cardsBySuit` from the ace up, by default 13, ranked from 1. They are named `Card1`, `Card2` and so on, suit by suit. A card is face down in a deck, is seen only by its holder in a player's hand, and turns face up when it arrives anywhere else.",
  params: {
    role: opt(role, "Shared"),
    cardsBySuit: opt(whole, 13),
    suits: opt(whole, 4),
    cards: opt(list(cardOfSuit)),
  },
  features: [...features, "chance"],
  concepts: ["Card", "RandomSetup", "HiddenInformation"],
  examples: [
    { lud: "(deck)", given: { equipment: "#" }, shows: "(size Stack at:16)", gives: "52" },
    { lud: "(deck cardsBySuit:10 suits:3)", given: { equipment: "#" }, shows: "(size Stack at:16)", gives: "30" },
  ],
  build({ role: owner, cardsBySuit, suits, cards = usualSuit(cardsBySuit) }) {
    checkBetween("The number of suits", suits, 1, MOST_CARDS);
    checkBetween("The number of cards in a deck", suits * cards.length, 1, MOST_CARDS);
    const deck = Array.from({ length: suits }, (_, i) => cards.map((card) => ({ ...card, suit: i + 1 }))).flat();
    return { hand: { role: owner, size: 1, deck } };
  },
});

export const cardOfSuitLudeme = staticLudeme({
  name: "card",
  returns: cardOfSuit,
  doc: "A card that a deck has in each suit. As a trump it keeps its `rank` and `value` unless others are given. Rules read the value through `(card TrumpValue ...)`, and no rule reads `biased`.",
  params: { type, rank: whole, value: whole, trumpRank: opt(whole), trumpValue: opt(whole), biased: opt(whole) },
  examples: [
    {
      lud: "(card Ace rank:14 value:11)",
      given: { equipment: "(deck {#})" },
      shows: "(+ (card TrumpRank at:16) (card TrumpValue at:16))",
      gives: "25",
    },
  ],
  build: ({ type, rank, value, trumpRank = rank, trumpValue = value }) => ({
    type,
    rank,
    value,
    trumpRank,
    trumpValue,
  }),
});

export const cardLudeme = staticLudeme({
  name: "card",
  returns: item,
  doc: "One card outside any deck, which the rules place like another piece. Suits 1 to 4 are drawn as clubs, spades, diamonds and hearts.",
  params: {
    name: t.string,
    role,
    type,
    rank: whole,
    value: whole,
    trumpRank: whole,
    trumpValue: whole,
    suit: whole,
    moves: opt(t.moves),
    maxState: opt(whole),
    maxCount: opt(whole),
    maxValue: opt(whole),
  },
  features,
  concepts: ["Card"],
  examples: [
    {
      lud: '(card "Lady" Shared Queen rank:12 value:13 trumpRank:12 trumpValue:13 suit:2)',
      given: { equipment: "#", start: '(place "Lady" 0)' },
      shows: "(card Suit at:0)",
      gives: "2",
    },
  ],
  build: ({ type, suit, rank, value, trumpRank, trumpValue, ...plan }) => ({
    piece: { ...plan, form: "card" as const, card: { type, suit, rank, value, trumpRank, trumpValue } },
  }),
});
