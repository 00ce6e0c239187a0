import { describe, expect, it } from "vitest";
import { runExample } from "../../driver/example.js";
import { TOWER } from "./scenes.js";

const HAND = {
  equipment: '(piece "Disc" Each) (hand Each)',
  start: '(place "Disc1" 0) (place "Disc1" "Hand1" count:3)',
};
const VERTICES = { ...HAND, board: "(board (square 4) use:Vertex)" };
const SEEDS = { equipment: '(piece "Seed" Shared)', start: "(set Count 2 at:0) (set Count 3 at:1)" };

describe.each([
  [
    "a hand on a board of cells",
    HAND,
    [
      ["(count Pieces P1)", "4"],
      ["(count Pieces Cell P1)", "1"],
      ["(sites Occupied by:P1)", "{0 16}"],
      ['(sites Occupied by:Mover container:"Hand")', "{16}"],
      ["(sites Empty 2)", "{17}"],
    ],
  ],
  [
    "a hand on a board of vertices",
    VERTICES,
    [
      ["(count at:16)", "0"],
      ["(count Cell at:16)", "3"],
      ["(who at:16)", "1"],
      ["(what at:16)", "1"],
      ["(sites Occupied by:P1)", "{0}"],
    ],
  ],
  [
    "seeds from set Count",
    SEEDS,
    [
      ["(count Pieces All)", "5"],
      ["(count Pieces Shared)", "0"],
      ["(sites Occupied by:Shared)", "{0 1}"],
    ],
  ],
  [
    "a stack of two owners",
    TOWER,
    [
      ["(count Pieces All)", "3"],
      ["(sites Occupied by:P1)", "{}"],
      ["(what at:5 level:-1)", "2"],
      ["(what at:5 level:9)", "0"],
    ],
  ],
])("reading %s", (_, given, cases) => {
  it.each(cases)("%s gives %s", (lud, gives) => {
    expect(runExample({ lud, given, shows: "#", gives }, "int")).toBe(gives);
  });
});

it("does not list a site that joined piles have left", () => {
  const given = { ...SEEDS, play: "(move (from (sites {0 1})) (to (+ 1 (from))) count:(count at:(from)))" };
  const example = { lud: "(sites Occupied by:Shared)", given, after: "A1-B1 B1-C1", gives: "{2}" };
  expect(runExample(example, "sites")).toBe(example.gives);
});
