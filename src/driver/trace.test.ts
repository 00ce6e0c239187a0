import { expect, it } from "vitest";
import { compile } from "./compile.js";
import { traceMatch } from "./trace.js";

const TEXT = `(game "Tally" (players 2)
  (equipment {(board (square 2)) (piece "Disc" Each)})
  (rules phases:{
    (phase "One"
      (play (do (move Add (to (sites Empty))
        (then (set Var "last" (last To))))
        ifAfterwards:(is Empty 3)))
      (nextPhase Mover "Two"))
    (phase "Two" (play (move Remove 1
      (then (set Var "last" (last To))))))}
    (end (if (= 3 (count Moves)) (result Mover Win)))))`;

async function trace(...moves) {
  const match = (await compile(TEXT)).start();
  for (const move of moves) match.play(move);
  return (await traceMatch(match)).map(({ events }) =>
    events.map(({ kind, place, changes }) => [
      kind,
      place?.line,
      ...changes.map((c) => `${c.of}: ${c.from} > ${c.to}`),
    ]),
  );
}

it("reports what a move did and where, and nothing that was only tried", async () => {
  expect(await trace("Disc1@A1")).toEqual([
    [
      ["action", 5, "A1: empty > Disc1"],
      ["consequence", 6],
      ["action", 6, 'var "last": -1 > 0'],
      ["phase", 8],
    ],
  ]);
});

it("tells apart rules that are written alike, and names the end rule", async () => {
  expect((await trace("Disc1@A1", "Disc2@B1", "xB1"))[2]).toEqual([
    ["action", 9, "B1: Disc2 > empty"],
    ["consequence", 10],
    ["action", 10],
    ["end", 11],
  ]);
});
