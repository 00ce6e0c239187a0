/** Dealing from the first deck. Each player's cards are stacked on the first site of their hand. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { Cards, fixedList, LastMove, movePiece, runAction } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import { noteStep } from "../start/steps.js";
import * as t from "../types.js";
import { SMALL_DECK } from "./scenes.js";

type Journey = { fromType: "Cell"; from: Int; levelFrom: Expr; toType: "Cell"; to: Expr };

interface Deal {
  /** The cards for each player. Without it the whole deck is dealt, from the bottom. */
  readonly each?: Int;
  /** The player who gets the first card. */
  readonly first?: Int;
}

/** Gives the journey of each card in turn. Its level is the one that it has once the earlier cards have left. */
function deal(g: Scope, { each, first = 1 }: Deal, send: (journey: Journey) => void): void {
  const { decks, hands } = g.use(Cards);
  const { players } = g.equipment;
  if (decks.length === 0) return g.rt.slip("no-deck", "there is no deck to deal from", "Add (deck) to the equipment.");
  if (hands.length !== players || players === 0)
    return g.rt.slip(
      "hands-for-deal",
      `a deal needs one hand for each player, and there are ${hands.length} for ${players}`,
      "Declare (hand Each), and keep other piles on the board.",
    );
  const from = decks[0].first;
  const height = ir.pin(g.pieces.at("Cell", from).height());
  const lead = ir.pin(ir.int(first).sub(1));
  g.rt.failIf(lead.below(players).not(), "no-such-player", "the deal begins with a player who is not in this game");
  const count = each === undefined ? undefined : ir.pin(ir.int(each));
  if (count) g.rt.failIf(count.gt(height.div(players)), "too-few-cards", "the deck has too few cards for this deal");
  const sites = fixedList(hands.map((hand) => hand.first));
  ir.range(0, count?.atLeast(0).mul(players) ?? height, (dealt) => {
    const levelFrom = count ? height.sub(1).sub(dealt) : ir.int(0);
    send({ fromType: "Cell", from, levelFrom, toType: "Cell", to: ir.hold(sites.at(lead.add(dealt).rem(players))) });
  });
}

function dealAtOnce(g: Scope, how: Deal): void {
  deal(g, how, (journey) => {
    runAction(g.rt, movePiece(journey));
    noteStep(g.rt, "Cell", journey.to);
    const last = g.use(LastMove);
    for (const field of [last.from, last.final.from.site]) field.set(journey.from);
    last.levelFrom.set(journey.levelFrom);
  });
}

const shared = { features: ["stacks"], concepts: ["Card"] };

export const dealAtStart = ludeme({
  ...shared,
  name: "deal Cards",
  returns: t.startRule,
  doc: "Deals `count` cards, by default 1, to each player in turn from the top of the first deck. They are stacked on the first site of each hand.",
  params: { count: opt(t.integer, 1) },
  examples: [{ lud: "(deal Cards 2)", given: SMALL_DECK, shows: "(size Stack at:(handSite P2))", gives: "2" }],
  lower: (g, { count }) => dealAtOnce(g, { each: count }),
});

export const splitDeck = ludeme({
  ...shared,
  name: "split Deck",
  returns: t.startRule,
  doc: "Deals the whole of the first deck, from its bottom, to each player in turn.",
  params: {},
  examples: [{ lud: "(split Deck)", given: SMALL_DECK, shows: "(size Stack at:(handSite P1))", gives: "3" }],
  lower: (g) => dealAtOnce(g, {}),
});

export const dealInPlay = movesLudeme({
  ...shared,
  name: "deal Cards",
  doc: "Deals `count` cards, by default 1, to each player in turn from the top of the first deck, starting with player `beginWith`, by default the first. Each card is a move of its own, so a `then` follows each.",
  params: { count: opt(t.int), beginWith: opt(named(t.int)) },
  examples: [{ lud: "(deal Cards 2 beginWith:2)", given: SMALL_DECK, shows: "(size Stack at:18)", gives: "2" }],
  lower(g, { count, beginWith }, out) {
    // A search for a move finds none here.
    if (out.mode.kind === "exists") return;
    deal(g, { each: count?.(g) ?? 1, first: beginWith?.(g) }, (journey) =>
      out.add(journey, (move) => move.act(movePiece(journey))),
    );
  },
});
