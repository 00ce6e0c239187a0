import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { snapshot } from "./games.test-support.js";
import type { Match } from "./match.js";
import { loadMatch, saveMatch } from "./saved.js";

const notations = (match: Match) => match.legalMoves().map((move) => move.notation);
const sites = (match: Match) => match.pieces().map(({ site }) => site.label);

/** Each puts a coin in the left or the right of their two cells. The first player scores if they match. */
const PENNIES = `(game "Pennies" (players 2) (mode Simultaneous)
  (equipment { (board (square 2)) (hand Each) (piece "Coin" Each) })
  (rules
    (start { (place "Coin1" (handSite P1)) (place "Coin2" (handSite P2)) })
    (play (or
      (move (from (handSite P1)) (to (sites Bottom)) P1
        (then (addScore P1 (count Pieces All in:(sites Board))) applyAfterAllMoves:True))
      (move (from (handSite P2)) (to (sites Top)) P2
        (then (addScore P2 (* 10 (count Pieces All in:(sites Board))))))))
    (end (if (not (xor (is Occupied 0) (is Occupied 2))) (result P1 Win)))))`;

describe.each([true, false])("simultaneous play, optimised: %s", (optimize) => {
  test("offers each player their own moves, and shows nothing until the last has chosen", async () => {
    const match = (await compile(PENNIES, { optimize })).start();
    expect([match.mover, notations(match)]).toEqual([1, ["h4-A1", "h4-B1"]]);
    match.play("h4-A1");
    expect([match.mover, notations(match), sites(match)]).toEqual([2, ["h5-A2", "h5-B2"], ["h4", "h5"]]);
    match.play("h5-A2");
    expect([sites(match), match.ranking]).toEqual([
      ["A1", "A2"],
      [1, 2],
    ]);
  });

  test("runs a consequence after its own move, or after all", async () => {
    const play = async (text: string) => {
      const match = (await compile(text, { optimize })).start();
      for (const move of ["h4-A1", "h5-B2"]) match.play(move);
      return match.scores;
    };
    expect(await play(PENNIES)).toEqual([2, 20]);
    expect(await play(PENNIES.replace("applyAfterAllMoves:True", ""))).toEqual([1, 20]);
  });

  test("makes a player without a move pass, and never draws for that", async () => {
    const match = (await compile(PENNIES, { optimize })).start();
    for (const move of ["h4-A1", "h5-B2", "pass", "pass", "pass", "pass"]) match.play(move);
    expect([match.isOver, match.mover, notations(match)]).toEqual([false, 1, ["pass"]]);
  });

  test("gives a move without a role to the mover, who changes each round", async () => {
    const game = await compile(
      `(game "Lead" (players 2) (mode Simultaneous) (equipment { (board (square 2)) (piece "Disc" Each) })
        (rules (play (move Add (to (sites Empty)))) (end (if (is Full) (result Mover Win)))))`,
      { optimize },
    );
    const match = game.start();
    for (const move of ["Disc1@A1", "pass", "pass", "Disc2@B1"]) match.play(move);
    expect(match.history.map(({ mover }) => mover)).toEqual([1, 2, 1, 2]);
    expect(game.playouts({ count: 5, seed: 1 })).toEqual({ playouts: 5, moves: 40, wins: [0, 5], draws: 0 });
  });

  test("keeps a choice through undo, cloning, saving and playouts", async () => {
    const game = await compile(PENNIES, { optimize });
    const match = game.start();
    match.play("h4-B1");
    const chosen = snapshot(match);
    match.play("h5-B2");
    match.undo();
    expect(snapshot(match.clone())).toEqual(chosen);
    expect(snapshot(loadMatch(game, saveMatch(match)))).toEqual(chosen);
    const { wins, draws } = match.playouts({ count: 20, seed: 1 });
    expect([wins[0] + draws, wins[0] > 0, draws > 0]).toEqual([20, true, true]);
  });
});

describe("a simulation", () => {
  const fire = (end: string) => `(game "Fire" (players 0)
    (equipment { (board (rectangle 1 5)) (piece "Flame" Shared) })
    (rules
      (start (place "Flame" 2))
      (play (add (piece "Flame") (to (sites Around (sites Occupied by:All) Empty))))
      (end (if ${end} (result Mover Draw)))))`;

  test("makes all its moves in one step, until an end rule holds", async () => {
    const game = await compile(fire("(is Full)"));
    const match = game.start();
    expect([game.players, notations(match)]).toEqual([0, ["step"]]);
    match.play("step");
    expect(sites(match)).toEqual(["B1", "C1", "D1"]);
    match.play("step");
    expect([match.isOver, match.ranking]).toEqual([true, []]);
    expect(game.playouts({ count: 2, seed: 1 })).toEqual({ playouts: 2, moves: 4, wins: [], draws: 2 });
  });

  test("ends when nothing is left to happen", async () => {
    const match = (await compile(fire("False"))).start();
    for (const move of ["step", "step", "pass"]) match.play(move);
    expect(match.isOver).toBe(true);
  });
});
