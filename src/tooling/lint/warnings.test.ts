import { expect, test } from "vitest";
import { compile } from "../../driver/compile.js";
import { Warnings } from "./warnings.js";

async function messagesFor(to: string, effect: string, asLudii: boolean) {
  const text = `(game "G" (players 2) (equipment { (board (square 2)) (piece "Disc" Each) })
    (rules (play (move Add (to ${to}) (then ${effect}))) (end (if (is Full) (byScore)))))`;
  const warnings = new Warnings({ file: "g.lud", modeSwitch: "--as-ludii" });
  warnings.add(await compile(text, { asLudii }), { playouts: 0, moves: 0, pieces: new Set(), endings: [] });
  return warnings.list().map(({ message }) => message);
}

test.each([
  [false, "Astragal plays this as written, so Ludii may differ"],
  [true, "With --as-ludii this follows a bug"],
])("a warning says whether the bug is played, as Ludii: %s", async (asLudii, opening) =>
  expect(await messagesFor("(sites Empty)", "(addScore Each 1)", asLudii)).toEqual([
    `${opening}: in Ludii a change to the score of Each does nothing.`,
  ]),
);

test("a slip that --as-ludii lets pass is a warning", async () =>
  expect(await messagesFor('(sites {"A1" "Z9"})', "(addScore Mover 1)", true)).toEqual([
    'The board has no cell at "Z9". This passes only with --as-ludii.',
  ]));
