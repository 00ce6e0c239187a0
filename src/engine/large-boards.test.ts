import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";

const game = (board, rules) =>
  `(game "Long" (players 2) (equipment {(board ${board}) (piece "Disc" Each)}) (rules ${rules}))`;
const NEVER = "(end (if (is Full) (result Mover Win)))";
const start = async (board, rules) => (await compile(game(board, rules))).start();
const targets = (match) => match.legalMoves().map(({ to }) => to.index);
const playTo = (match, site) => match.play(match.legalMoves().find(({ to }) => to.index === site));

describe("boards too large for a table of every radial", () => {
  test("a line is found at the far end of 5,000 cells", async () => {
    const rules = `(start (place "Disc1" {4997 4999}))
      (play (move Add (to (sites {4998})))) (end (if (is Line 3) (result Mover Win)))`;
    const match = await start("(rectangle 1 5000)", rules);
    playTo(match, 4998);
    expect(match.ranking).toEqual([1, 2]);
  });

  test("a line of a length that is worked out in play is counted", async () => {
    const rules = `(start (place "Disc1" {496 497 499}))
      (play (move Add (to (sites {495 498})))) (end (if (is Line (+ 3 (count Moves))) (result Mover Win)))`;
    const [short, long] = [await start("(rectangle 1 500)", rules), await start("(rectangle 1 500)", rules)];
    playTo(short, 495);
    playTo(long, 498);
    expect([short.ranking, long.ranking]).toEqual([undefined, [1, 2]]);
  });

  test("a slide stops at a piece and at the rim", async () => {
    const rules = `(start {(place "Disc1" 997) (place "Disc2" 994)}) (play (forEach Piece (move Slide))) ${NEVER}`;
    expect(targets(await start("(rectangle 1 1000)", rules)).toSorted()).toEqual([995, 996, 998, 999]);
  });

  test("a slide goes once round a ring", async () => {
    const rules = `(start (place "Disc1" 250)) (play (forEach Piece (move Slide))) ${NEVER}`;
    expect(new Set(targets(await start("(regular 420) use:Vertex", rules))).size).toBe(419);
  });

  test("the direction of the last move is known", async () => {
    const rules = `(start (place "Disc1" 0))
      (play (if (= 0 (count Moves)) (move (from 0) (to 44)) (move Add (to (ahead 44 SameDirection))))) ${NEVER}`;
    const match = await start("(square 21)", rules);
    playTo(match, 44);
    expect(targets(match)).toEqual([66]);
  });

  test("the sites in a direction reach the rim", async () => {
    const rules = `(play (move Add (to (sites Direction from:(+ 496 (count Moves)) E)))) ${NEVER}`;
    expect(targets(await start("(rectangle 1 500)", rules))).toEqual([497, 498, 499]);
  });
});
