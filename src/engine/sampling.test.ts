import { expect, it } from "vitest";
import { compile } from "../index.js";

const PLAYERS = 8;
const COUNT = 24_000;
/** Chi-squared on seven degrees of freedom exceeds this once in 10,000 times. */
const CHI_SQUARED = 29.9;
const ODD = "(is Odd (to))";

/** The game ends after one move, and the site that it went to names the winner. */
const gameOf = (play) => `(game "Sampling" (players ${PLAYERS})
  (equipment {(board (square 9)) (piece "Disc" Each)})
  (rules
    (start {(place "Disc1" {0 13 40}) (place "Disc2" {1 4 41 50})})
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
])("playouts pick uniformly among the moves of %s", async (_, play) => {
  for (const optimize of [true, false]) {
    const game = await compile(gameOf(play), { optimize });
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
