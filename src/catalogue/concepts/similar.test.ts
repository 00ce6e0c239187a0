import { expect, test } from "vitest";
import { bundledTaxonomy } from "../../node/concepts/taxonomy.js";
import { agreementByFamily, Similarity } from "./similar.js";

const games = Object.entries({
  morris: "Step Line Hand",
  twin: "Step Line Hand Addition Mimicry",
  gomoku: "Line Placement",
  draughts: "Step Hop",
  fox: "Step Promotion",
  mancala: "Sowing",
}).map(([id, concepts]) => ({ id, concepts: concepts.split(" ") }));

const [morris] = games;
const found = new Similarity(bundledTaxonomy(), games).nearest(morris.concepts, 10, (game) => game === morris);

test("ranks a rare shared concept above a common one, and leaves out games that share none", () => {
  expect(found.map(({ game }) => game.id)).toEqual(["twin", "gomoku", "draughts", "fox"]);
});

test("ignores bookkeeping and what only an entry says", () => {
  expect(found[0].similarity).toBeCloseTo(1);
});

test("gives the rarest shared concepts first", () => {
  expect(found[0].shared).toEqual(["Hand", "Line", "Step"]);
});

test("compares a game from outside the collection", () => {
  const [nearest] = new Similarity(bundledTaxonomy(), games).nearest(["Sowing", "Dice"], 1);
  expect(nearest.game.id).toBe("mancala");
  expect(nearest.similarity).toBeCloseTo(Math.sqrt(Math.log(4) / (Math.log(4) + Math.log(8))));
});

test("counts the games whose nearest neighbour is of their family", () => {
  const families: Record<string, string> = { morris: "space", twin: "space", gomoku: "space", fox: "hunt" };
  expect(agreementByFamily(new Similarity(bundledTaxonomy(), games), ({ id }) => families[id])).toEqual([
    { family: "hunt", games: 1, agreeing: 0 },
    { family: "space", games: 3, agreeing: 3 },
  ]);
});
