/** Playing a card, and naming trumps. */
import { type Expr, ir } from "../../ir/index.js";
import { movePiece, playerBit, setTrumpSuit, showCard } from "../../runtime/index.js";
import { choiceLudeme } from "../moves.js";
import { opt } from "../signature.js";
import * as t from "../types.js";
import { TWO_CARDS } from "./scenes.js";

export const playCard = choiceLudeme({
  name: "playCard",
  doc: "Plays any card from the mover's hands or decks to the mover's own site of the board: site 0 for the first player, site 1 for the second, and so on.",
  params: {},
  features: ["stacks", "hiding", "no all-pass draw"],
  concepts: ["Card"],
  examples: [
    {
      lud: "(playCard)",
      given: { ...TWO_CARDS, start: '(place "Ten" 16)' },
      shows: "(card Suit at:0)",
      gives: "4",
    },
  ],
  choice: {
    name: "move PlayCard",
    examples: [{ lud: "(move PlayCard)", given: { ...TWO_CARDS, play: "#" }, shows: "(count LegalMoves)", gives: "2" }],
  },
  lower(g, _, out) {
    const { containers, players, use: type } = g.equipment;
    if (g.board.count(type) < players)
      g.rt.slip("no-site-for-card", "a card is played to its player's own site, and the board has too few");
    const heldBy = (player: number) =>
      containers
        .filter(({ form, owner }) => form === "hand" && owner === player)
        .flatMap(({ first, size }) => Array.from({ length: size }, (_, i) => first + i));
    const to = ir.hold(g.mover.sub(1));
    g.regions.lookup("held sites", players + 1, heldBy, g.mover).forEach((from) => {
      const hand = g.pieces.at(type, from);
      ir.range(0, hand.height(), (levelFrom) => {
        const ends = { fromType: type, from, levelFrom, toType: type, to };
        const isBlind = hand.get("hidden", levelFrom).or(hand.get("hiddenWhat", levelFrom)).and(playerBit(g.mover));
        out.add(ends, (move) =>
          ir.when(
            isBlind,
            () => move.main(movePiece(ends)),
            () => move.main(showCard({ type, from, levelFrom, to, what: hand.what(levelFrom) })),
          ),
        );
      });
    });
  },
});

export const changeTrumpSuit = choiceLudeme({
  name: "set TrumpSuit",
  doc: "Makes a suit trumps. A list of suits gives a move for each.",
  params: { suit: opt(t.int), suits: opt(t.ints) },
  exactlyOne: [["suit", "suits"]],
  features: ["no all-pass draw"],
  concepts: ["Trump"],
  examples: [{ lud: "(set TrumpSuit 3)", given: TWO_CARDS, shows: "(card TrumpSuit)", gives: "3" }],
  choice: {
    name: "move Set TrumpSuit",
    examples: [
      { lud: "(move Set TrumpSuit (difference {1 2 3 4} 2))", given: TWO_CARDS, gives: "trump:1 trump:3 trump:4" },
    ],
  },
  lower(g, { suit, suits }, out) {
    const offer = (chosen: Expr) => out.add({}, (move) => move.main(setTrumpSuit({ suit: chosen })));
    if (suit) offer(ir.hold(suit(g)));
    else suits?.(g).forEach(offer);
  },
});
