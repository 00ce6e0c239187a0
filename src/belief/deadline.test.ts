import { expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled } from "../engine/games.test-support.js";
import { sampleBy } from "./deadline.js";

test("a sample without any time has the player's moves, and leaves other samples as they were", async () => {
  const game = await compile(bundled("battleships"));
  const viewAfterShots = () => {
    const match = game.start({ seed: 1 });
    for (let ply = 0; ply < 50; ply++) match.play(match.legalMoves()[(37 * ply) % match.legalMoves().length]);
    return match.view(match.mover);
  };
  const notations = (moves) => moves.map(({ notation }) => notation).sort();
  const view = viewAfterShots();
  expect(notations(sampleBy(0, () => view.sample(1)).legalMoves())).toEqual(notations(view.legalMoves()));
  expect(view.sample(1).hash).toBe(viewAfterShots().sample(1).hash);
});
