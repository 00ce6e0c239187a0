/** The actions of card play. */
import type { SiteUse } from "../../board/index.js";
import type { Int } from "../../ir/index.js";
import { Cards } from "../state/cards.js";
import { action } from "./action.js";
import { moveOne } from "./piece-moves.js";

export const setTrumpSuit = action<{ suit: Int }>({
  name: "set trump suit",
  apply: (rt, { suit }) => rt.use(Cards).trumpSuit.set(suit),
  describe: ({ suit }) => ({ kind: "trump", detail: suit }),
});

/** Moves a card and names it, so that all learn what it was even if its trick is gathered in the same move. */
export const showCard = action<{ type: SiteUse; from: Int; levelFrom: Int; to: Int; what: Int }>({
  name: "show card",
  sites: ({ from, to, levelFrom }) => ({ from, to, levelFrom }),
  describe: ({ type, from, to, what }) => ({
    kind: "move",
    from: { type, index: from },
    to: { type, index: to },
    piece: what,
  }),
  apply: (rt, { type, from, levelFrom, to }) => moveOne(rt, { fromType: type, from, levelFrom, toType: type, to }),
});
