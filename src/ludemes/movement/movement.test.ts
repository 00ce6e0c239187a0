import { describe, expect, it } from "vitest";
import { runExample } from "../../driver/example.js";
import type { Example } from "../example.js";

const discs = (own: string, enemy = "") =>
  `(place "Disc1" (sites {${own}})) ${enemy && `(place "Disc2" (sites {${enemy}}))`}`;
const ROW = "(board (rectangle 1 8))";
const OCCUPIED = "if:(is Occupied (between))";
const EMPTY = "(to if:(is Empty (to)))";
const ENEMY = "if:(is Enemy (who at:(between))) (apply (remove (between)))";

const CASES: Record<string, Example> = {
  "a step lists a site once, however many directions lead there": {
    lud: "(move Step (from 0) (directions {N Orthogonal}) (to))",
    gives: "A1-A2 A1-B1",
  },
  "a step from a region gives nothing": { lud: "(move Step (from (sites Board)) (to))", gives: "" },
  "Forward follows the owner's facing": {
    lud: "(move Step (from 5) Forward (to))",
    given: { players: "(players {(player E) (player W)})", start: discs("0", "5") },
    gives: "B2-A2",
  },
  "a rotation goes round the board's directions": {
    lud: "(move Step (from 5) Forward (to))",
    given: { start: '(place "Disc1" 5 rotation:10)' },
    gives: "B2-C2",
  },
  "SameDirection continues the last move": {
    lud: "(move Step (from 5) SameDirection (to))",
    given: { start: discs("0"), play: "(move Step (from 0) (to))" },
    after: "A1-B2",
    gives: "B2-C3",
  },
  "a flying hop has free sites before and after its hurdle": {
    lud: `(move Hop (from 0) (between before:3 after:1 ${OCCUPIED}) ${EMPTY})`,
    given: { board: ROW, start: discs("0", "3") },
    gives: "A1-E1 A1-F1",
  },
  "a cannon lands only on the piece behind its screen": {
    lud: `(move Hop (from 0) (between before:8 after:8 ${OCCUPIED}) (to if:(is Empty (to)) (apply if:True)))`,
    given: { board: ROW, start: discs("0", "2 5 7") },
    gives: "A1-F1",
  },
  "a slide passes the sites short of its range": {
    lud: "(move Slide (from 0) (between (range 2 3)))",
    given: { board: ROW, start: discs("0") },
    gives: "A1-C1 A1-D1",
  },
  "a slide follows a track round a corner": {
    lud: '(move Slide (from 2) "Rim" (to (apply if:(is Empty (to)))))',
    given: { board: '(board (square 4) (track "Rim" "0,E,N"))', start: discs("2", "11") },
    gives: "C1-D1 C1-D2",
  },
  "a forward leap keeps to the piece's facing": {
    lud: "(move Leap (from 5) {{F F R F} {F F L F}} forward:True (to))",
    given: { players: "(players {(player S) (player N)})", start: discs("5") },
    gives: "B2-D1",
  },
  "a line too long for its range is not captured": {
    lud: `(custodial (from 3) (between (max 1) ${ENEMY}) (to if:(is Friend (who at:(to)))))`,
    given: { board: ROW, start: discs("1 3 6", "2 4 5") },
    gives: "xC1",
  },
  "an enclosed group may take in an empty site": {
    lud: `(enclose (from 3) Orthogonal (between ${ENEMY}) numException:1)`,
    given: { board: ROW, start: discs("3", "1 2 4") },
    gives: "xB1 xC1",
  },
};

describe("movement", () => {
  it.each(Object.entries(CASES))("%s", (_, example) => {
    expect(runExample(example, "moves")).toBe(example.gives);
    expect(runExample(example, "moves", false)).toBe(example.gives);
  });
});
