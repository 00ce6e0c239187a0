import { describe, expect, it } from "vitest";
import type { Graph, Point, SiteUse } from "../../board/graph.js";
import { resolve } from "../../compiler/resolve.js";
import { Fault, read } from "../../language/index.js";
import type { Type } from "../signature.js";
import * as declarations from "./index.js";
import { graph, poly } from "./types.js";

const ludemes = Object.values(declarations);

function evaluate<V>(lud: string, type: Type<V>): V {
  return resolve(read(`(game "Test" ${lud})`).rules.items[1], type, ludemes).value;
}

const build = (lud: string, use: SiteUse = "Cell") => evaluate(lud, graph)(use);
const census = ({ cells, vertices, edges }: Graph) =>
  `${cells.length} cells, ${vertices.length} vertices, ${edges.length} edges`;
const places = (points: readonly Point[]) => points.map(({ x, y }) => `${+x.toFixed(2)},${+y.toFixed(2)}`).join(" ");

function faultOf(lud: string): Fault {
  try {
    build(lud);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
  throw new Error(`${lud} was accepted`);
}

const examples = ludemes.flatMap(({ examples, returns }) => examples.map((example) => ({ ...example, returns })));

describe("examples", () => {
  it.each(examples)("$lud gives $gives", ({ lud, gives, returns }) => {
    if (returns === graph) expect(census(build(lud))).toBe(gives);
    else if (returns === poly) expect(`${evaluate(lud, poly).length} corners`).toBe(gives);
    else expect(evaluate(lud, returns)).toBeCloseTo(Number(gives), 5);
  });

  it.each(examples.filter(({ returns }) => returns === graph))("$lud is consistent", ({ lud }) => {
    const { vertices, edges, cells } = build(lud);
    for (const [id, { from, to }] of edges.entries()) {
      for (const end of [from, to]) expect(vertices[end].edges).toContain(id);
    }
    for (const [id, cell] of cells.entries()) {
      for (const [n, corner] of cell.vertices.entries()) {
        const { from, to } = edges[cell.edges[n]];
        expect(new Set([from, to])).toEqual(new Set([corner, cell.vertices[(n + 1) % cell.vertices.length]]));
        expect(vertices[corner].cells).toContain(id);
      }
    }
  });
});

describe("numbering", () => {
  it.each([
    ["(rectangle 2 2)", "0.5,0.5 1.5,0.5 0.5,1.5 1.5,1.5"],
    ["(hex Diamond 2)", "0,0 -1.5,0.87 1.5,0.87 0,1.73"],
    ["(rotate 180 (rectangle 1 2))", "1.5,0.5 0.5,0.5"],
    ["(renumber Cell (rotate 180 (rectangle 1 2)))", "0.5,0.5 1.5,0.5"],
    ["(merge (shift 1 0 (square 1)) (square 1))", "1.5,0.5 0.5,0.5"],
    ["(remove (rectangle 1 4) cells:{1 1})", "0.5,0.5 2.5,0.5 3.5,0.5"],
    ["(concentric Target rings:3)", "0,0 0,-1.5 0,-2.5"],
  ])("%s has its cells at %s", (lud, expected) => {
    expect(places(build(lud).cells)).toBe(expected);
  });

  it("counts sizes in vertices unless the board is played on cells", () => {
    expect(census(build("(square 3)", "Vertex"))).toBe("4 cells, 9 vertices, 12 edges");
    expect(census(build("(tri 3)", "Edge"))).toBe("4 cells, 6 vertices, 9 edges");
  });

  it("keeps the pivot of a circle through a merge", () => {
    const { vertices } = build("(merge (shift 9 0 (square 2)) (concentric {1 4}))", "Vertex");
    expect(vertices.map(({ pivot }) => pivot ?? "-").join("")).toBe("----44444");
  });

  it("builds the same graph each time that it is asked", () => {
    const plan = evaluate("(shift 1 0 (dual (hex 3)))", graph);
    expect(plan("Cell")).toEqual(plan("Cell"));
  });
});

describe("refusals", () => {
  it.each([
    ["(square 142)", "board-too-large"],
    ["(hex (^ 10 12))", "board-too-large"],
    ["(tri 150)", "board-too-large"],
    ["(tiling T3464 9000)", "board-too-large"],
    ["(layers 500 (square 8))", "board-too-large"],
    ["(complete (square 30))", "board-too-large"],
    ["(hex (poly {{0 0} {0 90000} {90000 0}}))", "board-too-large"],
    ["(rectangle 3 -1)", "bad-board"],
    ["(square (/ 4 0))", "bad-board"],
    ["(scale (^ 10 30) (square 2))", "bad-board"],
    ["(graph vertices:{{1}})", "bad-board"],
    ["(remove (square 2) cells:{-1})", "bad-board"],
    ["(concentric Square)", "bad-board"],
    ["(spiral turns:9 sites:5)", "bad-board"],
  ])("%s is a %s", (lud, code) => {
    expect(faultOf(lud).code).toBe(code);
  });

  it("points at the generator at fault", () => {
    expect(faultOf("(rotate 45 (square -2))").span).toMatchObject({ head: "square" });
  });
});
