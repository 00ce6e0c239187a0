/** Bugs of Ludii's that take a game of their own to show, as `asLudii` plays them. */
import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";

describe.each([true, false])("Ludii's quirks, optimised: %s", (optimize) => {
  async function movesAfter(text: string, ...played: string[]): Promise<string[]> {
    const match = (await compile(text, { optimize, asLudii: true })).start();
    for (const move of played) match.play(move);
    return match.legalMoves().map(({ notation }) => notation);
  }

  test("a move onto an empty site threatens it only in a game with counts", async () => {
    const game = (hands: string) => `(game "Drops" (players 2)
      (equipment { (board (rectangle 1 2)) ${hands} (piece "Disc" Each) })
      (rules (start (place "Disc1" 0))
        (play (move (from 0) (to 1 if:(not (is Threatened (id "Disc1") at:(to) (move Add (to (sites Empty))))))))
        (end (if (is Full) (result Mover Win)))))`;
    expect([await movesAfter(game("")), await movesAfter(game("(hand Each)"))]).toEqual([["A1-B1"], ["pass"]]);
  });

  test("a pile that enters a track with a loop counts as one piece", async () => {
    const text = `(game "Pile" (players 2)
      (equipment { (board (rectangle 1 4) (track "Way" {0 1 2 1 3} directed:True)) (hand Each) (piece "Disc" Each) })
      (rules (start (place "Disc1" (handSite P1) count:2))
        (play (or (move (from (sites Occupied by:Mover container:"Hand")) (to 0) count:2)
          (forEach Piece (move (from) (to (trackSite Move steps:1))))))
        (end (if (is Occupied 3) (result Mover Win)))))`;
    expect(await movesAfter(text, "h4-A1", "pass", "A1-B1", "pass")).toEqual(["B1-C1"]);
  });

  test("a stack taken whole under max Moves stays listed for its owner", async () => {
    const game = (capture: string) => `(game "Haunt" (players 2)
      (equipment { (board (rectangle 1 3)) (piece "Disc" Each) })
      (rules (start (place Stack "Disc2" 0 count:2))
        (play (if (is Mover P1) ${capture} (forEach Piece (move Select (from)))))
        (end (if (is Full) (result Mover Win)))))`;
    const capture = "(move Remove 0 at:EndOfTurn count:2)";
    expect(await movesAfter(game(capture), "xA1")).toEqual(["pass"]);
    expect(await movesAfter(game(`(max Moves ${capture})`), "xA1")).toEqual(["A1"]);
  });
});
