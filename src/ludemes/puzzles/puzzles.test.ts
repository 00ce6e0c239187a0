import { describe, expect, test } from "vitest";
import { compile } from "../../driver/compile.js";
import type { Match } from "../../engine/match.js";

const puzzle = (board: string, equipment: string, constraints: string, start = "") => `(game "Puzzle" (players 1)
  (equipment { (board ${board}) ${equipment} })
  (rules ${start && `(start ${start})`} (play (satisfy {${constraints}})) (end (if (is Solved) (result P1 Win)))))`;

/** Fills the lowest open site first, so that each solution is met once. */
function solutions(match: Match): number {
  if (match.isOver) return match.ranking?.[0] ?? 0;
  const moves = match.legalMoves();
  let count = 0;
  for (const move of moves.filter(({ to }) => to && to === moves[0].to)) {
    match.play(move);
    count += solutions(match);
    match.undo();
  }
  return count;
}

const cells = (size: number, min: number, max: number) => `(square ${size}) (values Cell (range ${min} ${max}))`;
const LINES = "(regions {Rows Columns})";
const LATIN = puzzle(cells(3, 1, 3), LINES, "(all Different)");

describe("deduction puzzles", () => {
  test.each([
    ["Latin squares of order 3", LATIN, 12],
    [
      "small Sudokus with a given row",
      puzzle(cells(4, 1, 4), "(regions {Rows Columns SubGrids})", "(all Different)", "(set {{0 1} {1 2} {2 3} {3 4}})"),
      12,
    ],
    [
      "ways to place four queens",
      puzzle(cells(4, 0, 1), "(regions AllDirections)", "(is Count (sites Board) 4) (all Different except:0)"),
      2,
    ],
    [
      "cages that add up",
      puzzle(
        cells(2, 1, 4),
        "(hints {(hint {0 1} 3) (hint {2 3} 7)}) (regions HintRegions)",
        "(is Sum (hint)) (all Different)",
      ),
      4,
    ],
    [
      "rising rows",
      puzzle(
        cells(3, 1, 3),
        `(hints {(hint {0 1}) (hint {1 2})}) ${LINES}`,
        "(forAll Hint (< (from) (to))) (all Different)",
      ),
      2,
    ],
    [
      "strips without three alike in a row",
      puzzle("(rectangle 1 4) (values Cell (range 0 1))", "(regions Rows)", "(not (is Line 3)) (is Sum 3)"),
      2,
    ],
    [
      "sets of three edges with one at a corner",
      puzzle(
        "(graph vertices:{{0 0} {1 0} {1 1} {0 1}} edges:{{0 1} {1 2} {2 3} {3 0}}) (values Edge (range 0 1)) use:Edge",
        "(hints {(hint 0 1)} Edge)",
        "(forAll Hint (= (edge) (hint))) (is Count (sites Board) 3)",
      ),
      2,
    ],
  ])("count the %s", async (_, text, count) => {
    for (const optimize of [true, false]) expect(solutions((await compile(text, { optimize })).start())).toBe(count);
  });

  test("show values as pieces, and end at a dead end", async () => {
    const match = (await compile(puzzle(cells(2, 1, 2), LINES, "(all Different)", "(set {{0 1}})"))).start();
    match.play("set:B2:2");
    expect(match.pieces().map(({ site, piece }) => `${site.label}=${piece}`)).toEqual(["A1=1", "B2=2"]);
    match.play("pass");
    expect(match.ranking).toEqual([0]);
  });

  test("end in random play, sometimes with a solution", async () => {
    const { moves, wins, draws } = (await compile(LATIN)).playouts({ count: 100, seed: 1 });
    expect([moves <= 900, wins[0] > 0, draws > 0]).toEqual([true, true, true]);
  });

  test.each([
    [puzzle("(square 2)", LINES, "(all Different)"), "needs a fixed range of values"],
    [LATIN.replace("(players 1)", "(players 2)"), "has one player"],
    [puzzle(cells(2, 1, 2), LINES, "(all Different)", "(set {{9 1}})"), "{9 1} is not a site"],
    [puzzle(cells(2, 1, 2), LINES, "(all Different)", "(set {{0 7}})"), "outside the range"],
  ])("refuse what cannot be played: %#", async (text, message) => {
    await expect(compile(text).then((game) => game.start())).rejects.toThrow(message);
  });
});
