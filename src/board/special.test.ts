import { expect, it } from "vitest";
import { boardlessGraph, mancalaGraph } from "./special.js";

it.each([2, 3, 4, 5, 6])("joins a store to each end of %i rows of holes", (rows) => {
  const { vertices } = mancalaGraph(rows, 6);
  expect(vertices).toHaveLength(6 * rows + 2);
  for (const store of [vertices[0], vertices[6 * rows + 1]]) expect(store.edges).toHaveLength(rows % 2 === 0 ? 2 : 1);
});

it("numbers the holes from the bottom left", () => {
  expect(mancalaGraph(2, 2, "None").vertices.map(({ x, y }) => `${x},${y}`)).toEqual(["0,0", "1,0", "0,1", "1,1"]);
});

it("refuses a mancala board of one row", () => {
  expect(() => mancalaGraph(1, 6)).toThrow("2 to 6 rows");
});

it.each([
  ["Square", 1681],
  ["Triangular", 1681],
  ["Hexagonal", 1261],
] as const)("gives a boardless game on the %s tiling %i cells", (tiling, cells) => {
  expect(boardlessGraph(tiling).cells).toHaveLength(cells);
});
