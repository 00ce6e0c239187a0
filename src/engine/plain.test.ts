/** Fast paths change nothing that a player can see. */
import { expect, it } from "vitest";
import { compile } from "../index.js";
import { seededOutcome } from "./chance.js";
import { gamesToCheck, snapshot, wander } from "./games.test-support.js";
import { PIECE_GAMES } from "./piece-games.test-support.js";

const MOVES = 60;
const games = { ...PIECE_GAMES, ...gamesToCheck() };

async function positionsOf(text, optimize) {
  const positions = [];
  // The builds may look ahead at different throws, so a throw depends only on the move and the die.
  const match = (await compile(text, { optimize })).start({
    seed: 3,
    dice: (die, faces) => seededOutcome(die, positions.length, faces),
  });
  wander(match, 7, MOVES, () => {
    const { mover, scores, ranking, pieces, moves } = snapshot(match);
    positions.push({ mover, scores, ranking, pieces, moves });
  });
  return positions;
}

it.each(Object.keys(games))("%s has the same moves and states with and without fast paths", async (id) => {
  const fast = await positionsOf(games[id], true);
  expect(fast.length).toBeGreaterThan(0);
  expect(fast).toEqual(await positionsOf(games[id], false));
});
