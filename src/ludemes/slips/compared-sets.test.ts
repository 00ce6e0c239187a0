import { expect, it } from "vitest";
import { compile } from "../../index.js";

const game = (goal) => `(game "Corners" (players 2)
  (equipment {(board (square 3) use:Vertex) (piece "Disc" Each)
    (regions "Goal" P1 ${goal})})
  (rules (play (move Add (to (sites Empty))))
    (end (if (= (sites Incident Vertex of:Cell at:0) (sites Mover "Goal")) (result Mover Win)))))`;

it("refuses a cell's label where its vertices are meant, and gives the mend", async () => {
  const text = game('(sites Cell "A1")');
  const [fault] = await compile(text).catch((error) => error.diagnostics);
  expect(fault).toMatchObject({ code: "slip/mixed-sites", line: 3 });
  expect((await compile(text, { asLudii: true })).build.quirks).toHaveLength(1);

  const match = (await compile(game(fault.suggestion.match(/\(sites.*\)/)[0]))).start();
  match.play("Disc1@A1");
  expect(match.ranking).toEqual([1, 2]);
});
