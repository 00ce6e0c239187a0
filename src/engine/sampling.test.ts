import { expect, it } from "vitest";
import { compile } from "../driver/compile.js";

const PLAYERS = 8;
const COUNT = 24_000;
/** Chi-squared on seven degrees of freedom exceeds this once in 10,000 times. */
const CHI_SQUARED = 29.9;
const ODD = "(is Odd (to))";
const LOADED = "(dice d:2 facesByDie:{{1 1} {2 2} {4 4}} num:3)";
const ADVANCE = "(move (from) (to (trackSite Move steps:(count Pips)) if:(is Empty (to))))";
const PREFERRED = `(priority (forEach Piece (if (> (from) 70) ${ADVANCE})) (forEach Piece (if (> (from) 0) ${ADVANCE})))`;
const rolled = (moves) => `(do (roll) next:${moves})`;

/** The game ends after one move, and the site that it went to names the winner. */
const gameOf = (play, more = "", start = "") => `(game "Sampling" (players ${PLAYERS})
  (equipment {(board (square 9) (track "Track" "0,E,N1,W,N1,E,N1,W,N1,E,N1,W" directed:True)) (piece "Disc" Each) ${more}})
  (rules
    (start {(place "Disc1" {0 13 40}) (place "Disc2" {1 4 41 50}) ${start}})
    (play (if True ${play} (then (set Score (player (+ 1 (% (last To) ${PLAYERS}))) 1))))
    (end (if True (byScore)))))`;

it.each([
  ["a region", "(move Add (to (sites Empty)))"],
  ["a region with a condition", `(move Add (to (sites Empty) if:(or ${ODD} (< (to) 9))))`],
  [
    "regions and single moves in turn",
    "(or {(move Add (to (sites Top))) (move Add (to 2)) (move Add (to (sites Left))) (move Add (to (sites {3 5})))})",
  ],
  ["pieces", "(forEach Piece (move Slide))"],
  ["a test that most moves fail", "(do (move Add (to (sites Empty))) ifAfterwards:(< (last To) 12))"],
  [
    "a test of only some moves",
    "(or (move Add (to 2)) (do (forEach Piece (move Slide)) ifAfterwards:(is Odd (last To))))",
  ],
  ["sites with at most one move", `(forEach Site (sites Empty) (if ${ODD} (append (move Add (to (site))))))`],
  [
    "a priority",
    "(priority (move Select (from (sites Empty) if:(> (from) 99))) (move Select (from (sites Top) if:(> (from) 74))))",
  ],
  [
    "two sets of sites with conditions",
    `(or (move Add (to (sites Top) if:${ODD})) (move Add (to (sites Empty) if:(< (to) 7))))`,
  ],
  [
    "pieces after a roll",
    rolled(`(or {(move Add (to 2)) (forEach Piece ${ADVANCE}) (move Add (to (sites {7 8})))})`),
    LOADED,
  ],
  [
    "stacked pieces with rules that exclude each other, after a roll",
    rolled(
      `(forEach Piece (or (if (is Odd (from)) ${ADVANCE}) (if (is Even (from)) (move (from) (to (+ 1 (from)))))))`,
    ),
    LOADED,
    '(place Stack "Disc1" 21 count:3)',
  ],
  [
    "rules for the pieces on different sites, after a roll",
    rolled(`(forEach Piece (or (if (is In (from) (sites Bottom)) (or ${ADVANCE} (move Remove (from))))
      (if (not (is In (from) (sites Bottom))) ${ADVANCE})))`),
    LOADED,
  ],
  [
    "dice that can be combined",
    rolled(`(forEach Piece (forEach Die combined:True if:(!= 0 (pips))
      (if (is Even (pips)) (move (from) (to (trackSite Move steps:(pips)) if:(is Empty (to)))) (move Remove (from)))))`),
    LOADED,
  ],
  [
    "a priority that is asked whether it can move, after a roll",
    rolled(`(if (can Move ${PREFERRED}) ${PREFERRED} (move Add (to 2)))`),
    LOADED,
    '(place "Disc1" {20 23 30})',
  ],
  [
    "holes that can be sown in two ways",
    `(or (move Select (from (sites Board) if:(< 1 (count at:(from)))) (then (sow)))
      (move Select (from (sites Board) if:(< 1 (count at:(from)))) (then (sow count:1))))`,
    "",
    "(set Count 2 to:(sites {19 20 22 31}))",
  ],
  [
    "holes",
    `(or (move Select (from (sites Board) if:(< 1 (count at:(from)))) (then (sow)))
      (move Select (from (sites Bottom) if:(is Occupied (from)))))`,
    "",
    "(set Count 2 to:(sites {19 20 22 31}))",
  ],
])("playouts pick uniformly among the moves of %s", async (_, play, more, start) => {
  for (const optimize of [true, false]) {
    const game = await compile(gameOf(play, more, start), { optimize });
    const sites = game
      .start()
      .legalMoves()
      .map((move) => (move.to ?? move.from).index);
    const { wins } = game.playouts({ count: COUNT, seed: 1 });
    const deviations = wins.map((seen, side) => {
      const expected = (COUNT * sites.filter((site) => site % PLAYERS === side).length) / sites.length;
      return seen === expected ? 0 : (seen - expected) ** 2 / expected;
    });
    expect(sites.length).toBeGreaterThan(3);
    expect(deviations.reduce((sum, one) => sum + one)).toBeLessThan(CHI_SQUARED);
  }
});
