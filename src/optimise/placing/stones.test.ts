import { expect, it } from "vitest";
import { compile } from "../../index.js";
import { FORESEEN_LIBERTY, FORESEEN_REPETITION } from "./stones.js";

const go = ({
  add = "(to (sites Empty))",
  from = "(last To)",
  target = "(is Enemy (who at:(between)))",
  effect = "(remove (between))",
  more = "",
  free = "(< 0 (count Liberties Orthogonal))",
  other = "(move Pass)",
  around = (rule) => rule,
}) => {
  const enclose = `(enclose (from ${from}) Orthogonal (between if:${target} (apply ${effect})) ${more})`;
  const stone = around(`(do (move Add ${add} (then ${enclose})) ifAfterwards:${free})`);
  return `(game "Stones" (players 2) (equipment {(board (square 5)) (piece "Disc" Each)})
    (rules (meta (no Repeat)) (play (or ${stone} ${other})) (end (if (< 60 (count Moves)) (result Mover Win)))))`;
};

/** True if the path is taken, and else the reasons why not. */
const verdict = ({ fastPaths, declinedPaths }, { description }) =>
  fastPaths.includes(description) || declinedPaths.filter((line) => line.startsWith(description)).join();

it.each([
  [{}, true, true],
  [{ free: "(<= 1 (count Liberties Orthogonal))" }, true, true],
  [{ effect: "(and {(addScore Mover 1) (remove (between)) (set Pending)})" }, true, true],
  [{ effect: "(and (remove (between)) (remove (last To)))" }, /may change pieces/, /may change pieces/],
  [{ effect: "(and (remove (between)) (remove 0 at:EndOfTurn))" }, /may change pieces/, /may change pieces/],
  [{ effect: "(and (remove (between)) (set Score P1 1 (then (remove 0))))" }, /may change pieces/, /may change pieces/],
  [{ effect: "(addScore Mover 1)" }, /does not simply/, /does not simply/],
  [{ from: "(last To afterConsequence:True)" }, /start from \(last To\)/, /start from \(last To\)/],
  [{ target: "(is Occupied (between))" }, /is Enemy/, /is Enemy/],
  [{ more: "numException:1" }, /numException/, /numException/],
  [{ add: "(piece (mover) state:1) (to (sites Empty))" }, /state:/, /state:/],
  [{ free: "(< 1 (count Liberties Orthogonal))" }, /whether there is a liberty/, true],
  [{ free: "(< 0 (count Liberties))" }, /different directions/, true],
  [{ free: "(< 0 (count Liberties at:3 Orthogonal))" }, /not at \(last To\)/, true],
  [{ other: "(move Remove (sites Occupied by:Mover))" }, true, /one placement and a pass/],
  [{ around: (rule) => `(do (remove 0) next:${rule})` }, /next:/, /next:/],
])("a rule like Go's with %j takes the stones' paths, or is told why not", async (parts, liberty, repetition) => {
  const { build } = await compile(go(parts));
  const expected = (one) => (one === true ? true : expect.stringMatching(one));
  expect(verdict(build, FORESEEN_LIBERTY)).toEqual(expected(liberty));
  expect(verdict(build, FORESEEN_REPETITION)).toEqual(expected(repetition));
});
