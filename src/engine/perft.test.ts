/** Perft: how many sequences of each length start from the first position. */
import { expect, it } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled, NOUGHTS } from "./games.test-support.js";

function perft(match, depth, counts = new Array(depth).fill(0), ply = 0) {
  const moves = match.legalMoves();
  counts[ply] += moves.length;
  if (ply + 1 < depth)
    for (const move of moves) {
      match.play(move);
      perft(match, depth, counts, ply + 1);
      match.undo();
    }
  return counts;
}

it.each([
  // Well-known counts.
  ["noughts and crosses", NOUGHTS, [9, 72, 504, 3024, 15120, 54720]],
  ["chess", bundled("chess"), [20, 400, 8902]],
  // No mill can close in the first four moves, so each is to any empty point.
  ["nine-mens-morris", bundled("nine-mens-morris"), [24, 24 * 23, 24 * 23 * 22, 24 * 23 * 22 * 21]],
  // Counts of our own, on which both builds agree.
  ["tablut", bundled("tablut"), [80, 4400]],
  ["oware", bundled("oware"), [6, 36, 190, 1014, 5219, 27332]],
  ["konane", bundled("konane"), [4, 12, 28, 164, 800, 5976]],
  ["baghchal", bundled("baghchal"), [21, 252, 5052, 68204]],
  ["hasami-shogi", bundled("hasami-shogi"), [63, 3717]],
])("%s has its counts of moves by depth", async (_, text, counts) => {
  for (const optimize of [true, false])
    expect(perft((await compile(text, { optimize })).start({ seed: 1 }), counts.length)).toEqual(counts);
});
