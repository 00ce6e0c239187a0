import { describe, expect, it } from "vitest";
import { runExample } from "../../driver/example.js";
import type { Example } from "../example.js";

const PILES = { start: '(place "Disc1" 0 count:3 state:2) (place "Disc2" 1 count:2) (place "Disc1" 2)' };
const TOWER = { start: '(place Stack "Disc1" 0 state:1) (place Stack "Disc2" 0 state:2)' };
const CORNERS = { board: "(board (square 2))", equipment: '(tile "Corner" Each {F R F})' };
const array = (...values: string[]) => `(array {${values.join(" ")}})`;

const CASES: Record<string, Example> = {
  "a piece leaves its pile and joins its like, with its state": {
    lud: "(fromTo (from 0) (to 2))",
    given: PILES,
    shows: array("(count at:0)", "(count at:2)", "(state at:2)"),
    gives: "{2 2 2}",
  },
  "a piece replaces a pile of another kind": {
    lud: "(fromTo (from 0) (to 1))",
    given: PILES,
    shows: array("(who at:1)", "(count at:1)"),
    gives: "{1 1}",
  },
  "adding to a pile keeps its kind": {
    lud: '(add (piece "Disc1") (to 1))',
    given: PILES,
    shows: array("(who at:1)", "(count at:1)"),
    gives: "{2 3}",
  },
  "removing clears a whole pile": { lud: "(remove 0)", given: PILES, shows: "(count at:0)", gives: "0" },
  "a piece taken from a level keeps its state": {
    lud: "(fromTo (from 0 level:0) (to 5))",
    given: TOWER,
    shows: array("(who at:5)", "(state at:5)", "(state at:0)"),
    gives: "{1 1 2}",
  },
  "a stack moves in its order": {
    lud: "(fromTo (from 0) (to 5) stack:True)",
    given: TOWER,
    shows: array("(state at:5 level:0)", "(state at:5 level:1)", "(size Stack at:0)"),
    gives: "{1 2 0}",
  },
  "flipping turns a stack upside down": {
    lud: "(flip 0)",
    given: TOWER,
    shows: array("(who at:0 level:0)", "(who at:0 level:1)"),
    gives: "{2 1}",
  },
  "a late removal happens when the turn ends": {
    lud: "(move Remove 1 at:EndOfTurn)",
    given: { ...PILES, play: "#" },
    after: "xB1",
    shows: "(is Empty 1)",
    gives: "true",
  },
  "a large piece is offered in each pose that fits": {
    lud: '(move Add (piece "Corner1") (to (sites Empty)))',
    given: { ...CORNERS, play: "#" },
    shows: "(count LegalMoves)",
    gives: "4",
  },
  "a large piece frees the cells that it leaves": {
    lud: "(fromTo (from 0) (to (sites {10 14 15})))",
    given: { equipment: CORNERS.equipment, start: '(place "Corner1" 0)' },
    shows: "(difference (sites Board) (sites Empty))",
    gives: "{10 14 15}",
  },
  "the line of play runs on from both ends of a domino": {
    lud: "(sites LineOfPlay)",
    given: { board: "(boardless Square)", equipment: "(dominoes upTo:1)", start: '(place "Domino01" 840)' },
    shows: "(count Sites in:#)",
    gives: "20",
  },
};

describe.each([true, false])("with optimize %s", (optimize) => {
  it.each(Object.entries(CASES))("%s", (_, example) => {
    expect(runExample(example, "moves", optimize)).toBe(example.gives);
  });
});
