import { expect, test } from "vitest";
import { scratchFolder } from "../node/scratch.test-support.js";
import { call } from "./terminal.test-support.js";

const { write } = scratchFolder();
const PASSING = "(play (move Pass)) (end (if (no Moves Next) (result Next Win)))";
const ADDING = "(play (move Add (to (sites Empty)))) (end (if (is Line 3) (result Mover Win)))";

test.each([
  ["only passes", '(board (square 3)) (piece "Disc" Each)', PASSING],
  ["no pieces", "(board (square 3))", PASSING],
  ["dice that are never rolled", "(board (square 3)) (dice num:2)", PASSING],
  ["no end", "(board (square 3)) (hand Each)", "(play (move Pass)) (end {})"],
  ["one site", '(board (square 1) use:Vertex) (piece "Disc" Each)', ADDING],
])("a first draft with %s is checked, drawn and played", async (name, equipment, rules) => {
  const file = write(`${name}.lud`, `(game "Draft" (players 2) (equipment {${equipment}}) (rules ${rules}))`);
  expect(await call(["check", file])).toMatchObject({ code: 0, out: expect.stringContaining("0 failed") });
  expect(await call(["render", file])).toMatchObject({ code: 0, out: expect.stringContaining("<svg") });
  const played = await call(["play", file, "--players", "random,random"]);
  expect(played).toMatchObject({ code: 0, out: expect.stringMatching(/draw/i) });
});
