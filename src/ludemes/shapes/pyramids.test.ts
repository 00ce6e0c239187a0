import { expect, test } from "vitest";
import { compile } from "../../driver/compile.js";

/** The first player has these sites of a pyramid, passes, and wins if the condition holds. */
async function holds(sites: string, condition: string, asLudii: boolean): Promise<boolean> {
  const text = `(game "Heap" (players 2)
    (equipment { (board (square 3 pyramidal:True) use:Vertex) (piece "Ball" Each) })
    (rules (start (place "Ball1" (sites {${sites}}))) (play (move Pass)) (end (if ${condition} (result P1 Win)))))`;
  const match = (await compile(text, { asLudii })).start();
  match.play("pass");
  return match.isOver;
}

test.each([
  ["up an edge of the pyramid", "0 3 7", "(is Line 3 through:3)", true],
  ["along the ground", "0 1 2", "(is Line 3 through:1)", true],
  ["over a ball and down again", "0 3 6", "(is Line 3 through:3)", false],
  ["over the apex and down again", "3 7 10", "(is Line 3 through:7)", false],
])("a line %s", async (_, sites, condition, isStraight) => {
  expect([await holds(sites, condition, false), await holds(sites, condition, true)]).toEqual([isStraight, true]);
});

test("empty sites are the corners of a pyramid only as Ludii has it", async () => {
  const condition = "(is PyramidCorners from:10)";
  expect([await holds("0", condition, false), await holds("0", condition, true)]).toEqual([false, true]);
});
