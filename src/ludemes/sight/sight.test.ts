import { describe, expect, it } from "vitest";
import { runExample } from "../../driver/example.js";

const OWN = "(sites Occupied by:P1)";
const SITE = '(where "Disc" P1)';

/** Evaluates an expression where the first player has discs on `sites`, which the compiler cannot know. */
function evaluate(lud: string, category: string, graph: string, sites: string, optimize = true): string {
  const given = { board: `(board ${graph})`, start: `(place "Disc1" (sites {${sites}}))` };
  return runExample({ lud, given, gives: "" }, category, optimize);
}

describe("growing a region", () => {
  it.each(["(square 8)", "(square 11)", "(hex 6)", "(square 21)"])(
    "gives in play what it gives when fixed, on %s",
    (graph) => {
      const sites = "0 7 31 56 63";
      const fixed = evaluate(`(expand (sites {${sites}}) steps:3)`, "sites", graph, sites);
      for (const optimize of [true, false])
        expect(evaluate(`(expand ${OWN} steps:3)`, "sites", graph, sites, optimize)).toBe(fixed);
    },
  );
});

describe.each([5, 21])("a square of side %i", (side) => {
  const graph = `(square ${side})`;
  const corner = side * side - 1;

  it("is measured from a site that only play settles", () => {
    expect(evaluate(`(count Steps Orthogonal ${SITE} (- ${SITE} ${corner}))`, "int", graph, `${corner}`)).toBe(
      `${2 * side - 2}`,
    );
    expect(evaluate(`(sites Distance Orthogonal from:${SITE} (exact 1))`, "sites", graph, "0")).toBe(`{1 ${side}}`);
  });

  it("gives the direction between two sites", () => {
    expect(evaluate(`(ahead 0 (directions Cell from:${SITE} to:${corner}))`, "int", graph, "0")).toBe(`${side + 1}`);
  });
});

it("measures each distance by its own relation", () => {
  expect(evaluate("(+ (count Steps Orthogonal 0 15) (count Steps 0 1))", "int", "(square 4)", "0")).toBe("7");
});

it("stays on a site from which the board ends too soon", () => {
  expect(evaluate(`(ahead ${SITE} steps:2 E)`, "int", "(square 4)", "2")).toBe("2");
});
