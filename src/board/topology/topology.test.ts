import { describe, expect, test } from "vitest";
import type { WalkStep } from "../directions.js";
import type { Draft } from "../drafting/draft.js";
import { finish } from "../drafting/finish.js";
import { point } from "../drafting/plane.js";
import { circles } from "../generators/concentric.js";
import { freehand } from "../generators/figures.js";
import { hex } from "../generators/hex.js";
import { rectangle } from "../generators/square.js";
import type { SiteUse } from "../graph.js";
import { type RegionName, Topology } from "./index.js";

const measured = (draft: Draft, use: SiteUse) => new Topology(finish(draft, use), use);
const walk = (letters: string) => [...letters] as WalkStep[];

describe("three squares by three", () => {
  const board = measured(rectangle("Cell", 3, 3), "Cell");

  test("steps run clockwise from north", () => {
    expect(board.steps("Cell", 4, "Adjacent")).toEqual([7, 8, 5, 2, 1, 0, 3, 6]);
    expect(board.steps("Cell", 4, "Diagonal")).toEqual([8, 2, 0, 6]);
    expect(board.steps("Cell", 4, "NE", "Vertex")).toEqual([10]);
    expect(board.stepsToAnyType("Cell", 4, "N").map((step) => step.type)).toEqual(["Cell", "Edge"]);
    expect(board.supported("Cell", "Adjacent", 2)).toEqual(["N", "W", "NW"]);
  });

  test("diagonal vertices are not adjacent", () => {
    expect(board.neighbours("Vertex", 0, "Adjacent")).toEqual([4, 1]);
    expect(board.neighbours("Vertex", 0, "All")).toEqual([4, 5, 1]);
  });

  test("radials run straight, and pair up into lines", () => {
    expect(board.radials("Cell", 0, "All").map(String)).toEqual(["0,3,6", "0,4,8", "0,1,2"]);
    expect(board.lines("Cell", 1, "Orthogonal")).toEqual([
      { radial: [1, 4, 7], opposite: undefined },
      { radial: [1, 2], opposite: [1, 0] },
    ]);
    expect(board.lines("Cell", 4, "SW")).toEqual([{ radial: [4, 0], opposite: [4, 8] }]);
    expect(board.directionsBetween("Cell", 8, 0)).toEqual(["SW"]);
    expect(board.directionsBetween("Cell", 0, 5)).toEqual([]);
  });

  test.each<[SiteUse, RegionName, number[]]>([
    ["Cell", "Corners", [0, 2, 6, 8]],
    ["Cell", "ConcaveCorners", []],
    ["Cell", "Centre", [4]],
    ["Cell", "Top", [6, 7, 8]],
    ["Vertex", "Inner", [5, 6, 9, 10]],
    ["Vertex", "Centre", [5, 6, 9, 10]],
    ["Vertex", "Right", [3, 7, 11, 15]],
    ["Edge", "Angled", []],
  ])("%s %s", (type, name, sites) => {
    expect(board.region(type, name)).toEqual(sites);
  });

  test("sides, labels and phases", () => {
    expect(board.side("Cell", "W")).toEqual([0, 3, 6]);
    expect([board.label("Cell", 5), board.siteAt("Cell", "A3"), board.siteAt("Cell", "D1")]).toEqual([
      "C2",
      6,
      undefined,
    ]);
    expect(board.columns("Cell")[1]).toEqual([1, 4, 7]);
    expect(board.phases("Cell").map(String)).toEqual(["0,2,4,6,8", "1,3,5,7", "", "", "", ""]);
  });

  test("distances count steps of one relation", () => {
    expect(board.distances("Cell", 0, "Orthogonal")).toEqual([0, 1, 2, 1, 2, 3, 2, 3, 4]);
    expect(board.distancesFrom("Cell", [0], "Diagonal")).toEqual([0, -1, 2, -1, 1, -1, 2, -1, 2]);
    expect(board.distancesFrom("Cell", [0], "Adjacent")).toEqual([0, 1, 2, 1, 1, 2, 2, 2, 2]);
  });

  test("walks place knights and large pieces", () => {
    expect(board.walkEnds("Cell", 0, [walk("FFRF"), walk("FFLF")])).toEqual([7, 5]);
    expect(board.footprint(0, [walk("FRF")], 0)).toEqual([0, 3, 4]);
    expect(board.footprint(0, [walk("FRF")], 1)).toEqual([]);
  });

  test("cells are incident across an edge", () => {
    expect(board.incident("Cell", 4, "Cell").toSorted()).toEqual([1, 3, 5, 7]);
    expect(board.incident("Vertex", 5, "Cell")).toEqual([0, 1, 3, 4]);
  });
});

test("hexagons have six neighbours, three phases, and diagonals that are not adjacent", () => {
  const board = measured(hex("Hexagon", 3), "Cell");
  const [centre] = board.region("Cell", "Centre");
  const adjacent = board.steps("Cell", centre, "Adjacent");
  expect([centre, adjacent.length]).toEqual([9, 6]);
  expect(board.steps("Cell", centre, "Diagonal").filter((cell) => !adjacent.includes(cell))).toHaveLength(6);
  expect(board.region("Cell", "Corners")).toHaveLength(6);
  expect(board.phases("Cell").filter((sites) => sites.length > 0)).toHaveLength(3);
});

test("a radial follows a circle once round", () => {
  const board = measured(circles("Vertex", [1, 8, 8], false), "Vertex");
  const [round] = board.radials("Vertex", 1, "CW");
  expect(round.toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(board.radials("Vertex", 1, "CCW")).toEqual([[1, ...round.slice(1).reverse()]]);
  expect(board.steps("Vertex", 1, "In")).toEqual([0]);
  expect(board.lines("Vertex", 1, "Rotational")).toHaveLength(2);
});

test("a pyramid has layers, and steps that slope", () => {
  const board = measured(rectangle("Vertex", 2, 2, { pyramidal: true }), "Vertex");
  expect(board.layers("Vertex")).toEqual([[0, 1, 3, 4], [2]]);
  expect(board.steps("Vertex", 0, "UNE")).toEqual([2]);
  expect(board.steps("Vertex", 2, "Downward")).toEqual([4, 1, 0, 3]);
  expect(board.label("Vertex", 0)).toBe("A1/0");
});

test("edges that share an end do not cross", () => {
  const corners = [point(0, 0), point(1, 0), point(0, 1), point(1, 1)];
  const board = measured(
    freehand(corners, [
      [0, 3],
      [1, 2],
      [0, 1],
    ]),
    "Edge",
  );
  expect([0, 1, 2].map((edge) => board.crossings(edge))).toEqual([[1], [0], []]);
  expect([board.edgeBetween(2, 1), board.edgeBetween(2, 3)]).toEqual([1, undefined]);
  expect(board.region("Edge", "Slash")).toEqual([0]);
});

test("a board in too many separate parts is refused when its rim is asked for", () => {
  const dots = Array.from({ length: 8000 }, (_, i) => point(i % 100, Math.floor(i / 100)));
  expect(() => measured(freehand(dots, []), "Vertex").region("Vertex", "Outer")).toThrow(/too many steps/);
});

test("columns after Z have two letters", () => {
  expect(measured(rectangle("Cell", 28, 28), "Cell").label("Cell", 27)).toBe("AB1");
});
