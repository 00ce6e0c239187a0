/** Some of these fast paths remember earlier positions, so each game is played several times, with steps back. */
import { expect, it } from "vitest";
import { compile } from "../index.js";
import { seededOutcome } from "./chance.js";
import { PLACING_CASES } from "./placing-games.test-support.js";

const MOVES = 250;
const LONGEST = 100;

function story(game) {
  const told = [];
  let match = game.start({ seed: 1 });
  for (let i = 0; i < MOVES; i++) {
    if (match.isOver || match.history.length >= LONGEST) match = game.start({ seed: 1 });
    const moves = match.legalMoves();
    match.play(moves[seededOutcome(5, i, moves.length)]);
    told.push(`${moves.map((move) => move.notation)} ${match.scores} ${match.ranking}`);
    if (i % 23 === 22) match.undo();
  }
  return told;
}

it.each(Object.entries(PLACING_CASES))("%s: the fast path is taken, and changes nothing", async (_, [path, text]) => {
  const [fast, plain] = [await compile(text), await compile(text, { optimize: false })];
  expect([...fast.built.rt.fastPaths].join("\n")).toContain(path);
  expect(story(fast)).toEqual(story(plain));
});
