import { expect, test } from "vitest";
import { compile } from "../../driver/compile.js";
import { bundled, NOUGHTS, RACE, SOWING, TOWERS } from "../../engine/games.test-support.js";
import { bundledTaxonomy } from "../../node/concepts/taxonomy.js";
import { conceptsOf, observe, withEntry } from "./detect.js";

const taxonomy = bundledTaxonomy();
const of = async (text: string) => conceptsOf(taxonomy, await compile(text));

const ONE_RUNNER = RACE.replace("if:(is Empty (to))", "");

test.each([
  ["noughts", NOUGHTS, "Agon TinyBoard EmptyStart Placement LineOfThree LineGoal MostlyPlacing", "Alea Captures Step"],
  ["a race without choices", ONE_RUNNER, "Alea CubicDice SeveralDice FarReaching OftenForced", "Agon SingleDie"],
  ["sowing", SOWING, "Sowing TwoRowsOfHoles Circuit PiledStart ScoreGoal MoveLimit RunningScore", "Stores Alea"],
  ["towers", TOWERS, "ManyPlayers HexagonalCells Stacking SharedSites", "TwoPlayers SquareCells"],
  ["Les Pendus", bundled("les-pendus"), "PlayOnPoints PlaceThenMove Flying LineGoal Bloodless", "MillCapture"],
  ["Tablut", bundled("tablut"), "UnequalForces RookMove CustodialCapture Captures", "BishopMove HopCapture"],
])("finds the concepts of %s", async (_, text, present, absent) => {
  const concepts = await of(text);
  expect(present.split(" ").filter((id) => !concepts.includes(id))).toEqual([]);
  expect(absent.split(" ").filter((id) => concepts.includes(id) || !taxonomy.has(id))).toEqual([]);
});

test("pays no heed to a game's name or metadata", async () => {
  const renamed = `${NOUGHTS.replace("Noughts", "Chess")} (metadata (info (classification "board/sow/two_rows")))`;
  expect(await of(renamed)).toEqual(await of(NOUGHTS));
});

test("measures the same each time", async () => {
  const game = await compile(RACE);
  expect(observe(game).measures).toEqual(observe(game).measures);
});

test("gives up on a game that never ends", async () => {
  const game = await compile(SOWING.replace("(or (no Moves Next) (>= (count Moves) 40))", "False"));
  expect(observe(game).measures.length).toBeLessThanOrEqual(400);
});

test("keeps what it has seen of rules that fail in play", async () => {
  const game = await compile(NOUGHTS.replace("(result Mover Win)", "(result Shared Win)"));
  expect(() => game.playouts({ count: 20, seed: 1 })).toThrow(/cannot win/);
  expect(conceptsOf(taxonomy, game)).toEqual(expect.arrayContaining(["Agon", "LineGoal"]));
});

test("takes mimicry, ilinx and the manner of play from the entry", () => {
  expect(withEntry(taxonomy, ["Agon", "Step"], undefined)).toEqual(["Agon", "Ludus", "Step"]);
  const entry = { mimicry: true, ilinx: false, manner: "paidia" } as const;
  expect(withEntry(taxonomy, ["Agon", "Ludus"], entry)).toEqual(["Agon", "Mimicry", "Paidia"]);
});
