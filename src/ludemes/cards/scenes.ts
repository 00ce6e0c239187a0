/** Equipment and positions for the examples. */

/** The hands are sites 16 and 17, and the deck of six cards is site 18. */
export const SMALL_DECK = { equipment: "(hand Each) (deck cardsBySuit:3 suits:2)" };

/** The first player holds the ten of hearts, and the jack of clubs on top of it. */
export const TWO_CARDS = {
  equipment:
    '(hand Each) (card "Ten" Shared Ten rank:5 value:10 trumpRank:6 trumpValue:11 suit:4) (card "Jack" Shared Jack rank:3 value:2 trumpRank:8 trumpValue:20 suit:1)',
  start: '(place Stack items:{"Ten" "Jack"} 16)',
};
