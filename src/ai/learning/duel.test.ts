import { expect, test } from "vitest";
import { compile } from "../../driver/compile.js";
import { train } from "./train.js";

const filling = ({ board, regions = "", play, end }) => `(game "Fill" (players 2)
  (equipment { (board ${board}) ${regions} (piece "Disc" Each) }) (rules (play ${play}) (end ${end})))`;
const lessonOf = async (text, positions) => {
  const game = await compile(text);
  return (await train(game, { positions, seed: 1 })).lessonsFor(game)[0];
};

test("a running score that says nothing of the result does not keep alpha-beta", async () => {
  const text = filling({
    board: "(hex Diamond 7)",
    regions: "(regions P1 {(sites Side NE) (sites Side SW)}) (regions P2 {(sites Side NW) (sites Side SE)})",
    play: "(move Add (to (sites Empty)) (then (addScore Mover (% (last To) 3))))",
    end: "(if (is Connected Mover) (result Mover Win))",
  });
  expect((await lessonOf(text, 1_000_000)).method).toBe("mcts");
});

test("a running score that decides the game keeps it", async () => {
  const text = filling({
    board: "(square 6)",
    play: "(move Add (to (sites Empty)) (then (addScore Mover (count Sites in:(sites Around (last To) Enemy)))))",
    end: "(if (is Full) (byScore))",
  });
  expect((await lessonOf(text, 1_000_000)).method).toBe("alphabeta");
});

test("a side that puts down more pieces is no hunter", async () => {
  const text = filling({
    board: "(square 5)",
    play: "(move Add (to (sites Empty)) (then (if (and (is Mover P1) (< (count MovesThisTurn) 3)) (moveAgain))))",
    end: "(if (is Full) (result Mover Win))",
  });
  expect((await lessonOf(text, 1000)).architecture.inputs.hunted).toBeUndefined();
});
