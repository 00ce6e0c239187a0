/** Where Ludii loses track of stacks, captures and dominoes: what the text says, and what `asLudii` plays. */
import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";

describe.each([true, false])("optimised: %s", (optimize) => {
  /** The sites of the legal moves after some are played: as written, and as in Ludii. */
  async function both(equipment, start, play, played) {
    const text = `(game "G" (players 2) (equipment {${equipment} (piece "Disc" Each)})
      (rules (start {${start}}) (play ${play}) (end (if (= 9 (count Moves)) (result Mover Win)))))`;
    const found = [];
    for (const asLudii of [false, true]) {
      const match = (await compile(text, { optimize, asLudii })).start();
      for (let move = 0; move < played; move++) match.play(match.legalMoves()[0]);
      found.push(match.legalMoves().map(({ from, to }) => (to ?? from).index));
    }
    return found;
  }
  const ROW = "(board (rectangle 1 4))";

  test.each(["(move Select (from (sites Occupied by:All)))", "(forEach Piece (move Select (from)) Neutral)"])(
    "%s finds a neutral piece that has moved as a stack",
    async (rule) => {
      const play = `(if (= 0 (count Moves)) (move (from 0) (to 1) stack:True) ${rule})`;
      expect(await both(`${ROW} (piece "Ball" Neutral)`, '(place "Ball0" 0)', play, 1)).toEqual([[1], [0]]);
    },
  );

  // The stack on 0 is worth 1 + 5, and the pieces on 1 and 2 are worth 4 and 7.
  const VALUED = `(place Stack "Disc2" 0 value:1) (place Stack "Disc2" 0 value:5)
    (place Stack "Disc2" 1 value:4) (place Stack "Disc2" 2 value:7)`;

  test("max Moves weighs each piece of a captured stack", async () => {
    const play = "(max Moves withValue:True (or (move Remove 0 count:2) (move Remove 1)))";
    expect(await both(ROW, VALUED, play, 0)).toEqual([[0], [1]]);
  });

  test("max Captures weighs each piece of a captured stack", async () => {
    const play = "(max Captures withValue:True (or (move Remove 0 count:2) (move Remove 2)))";
    expect(await both(ROW, VALUED, play, 0)).toEqual([[2], [0]]);
  });

  test("max Captures counts a late capture once, whether or not the turn ends", async () => {
    const play = "(max Captures (or (move Remove 0 at:EndOfTurn (then (moveAgain))) (move Remove 1 at:EndOfTurn)))";
    expect(await both(ROW, '(place "Disc2" {0 1})', play, 0)).toEqual([[0, 1], [1]]);
  });

  const TABLE = "(board (square 8)) (dominoes upTo:2) (hand Each)";
  const HELD = '(place "Domino02" (handSite P1) value:1)';
  const LAY = "(move (from (sites Hand Mover)) (to 27))";

  test("a domino that moves is one piece, in a game without a line of play", async () => {
    const play = `(if (= 0 (count Moves)) ${LAY} (move Select (from (count Cell at:27))))`;
    expect(await both(TABLE, HELD, play, 1)).toEqual([[1], [1]]);
  });

  test("a domino shows its pips wherever they are matched", async () => {
    const play = `(if (= 0 (count Moves)) ${LAY} (if (is PipsMatch) (move Select (from (value Piece at:27)))))`;
    expect(await both(TABLE, HELD, play, 1)).toEqual([[0], [1]]);
  });
});
