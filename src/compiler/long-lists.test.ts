import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { isStackOverflow } from "../ir/index.js";

const terms = (each) => `{${Array.from({ length: 3000 }, (_, n) => each(n)).join(" ")}}`;
const adding = (condition) => `(play (move Add (to (sites Empty) if:${condition})))`;

async function targets(rules, end = "(if (is Full) (result Mover Win))") {
  const game = await compile(
    `(game "Long" (players 2) (equipment {(board (square 2)) (piece "Disc" Each)}) (rules ${rules} (end ${end})))`,
  );
  const match = game.start();
  return { match, sites: match.legalMoves().map(({ to }) => to?.index) };
}

describe("a flat list of 3,000", () => {
  // In each, the last term decides.
  test.each([
    ["or", adding(`(or ${terms((n) => `(= (to) ${3001 - n})`)})`), [2, 3]],
    ["and", adding(`(and ${terms((n) => `(!= (to) ${3001 - n})`)})`), [0, 1]],
    ["+", adding(`(= 6000 (+ ${terms(() => "(to)")}))`), [2]],
    ["union", `(play (move Add (to (union ${terms((n) => `(sites {${n < 2999 ? 1 : 3}})`)}))))`, [1, 3]],
    ["priority", `(play (priority ${terms((n) => `(if (= (mover) ${3000 - n}) (move Add (to 2)))`)}))`, [2]],
    ["or of moves", `(play (or ${terms((n) => `(if (= (mover) ${3000 - n}) (move Add (to 1)))`)}))`, [1]],
    ["start", `(start ${terms((n) => `(place "Disc1" ${n < 2999 ? 0 : 3})`)}) ${adding("True")}`, [1, 2]],
  ])("%s", async (_, rules, expected) => {
    expect((await targets(rules)).sites).toEqual(expected);
  });

  test("or of a piece's steps", async () => {
    const steps = terms((n) => `(move Step (to if:(and (is Empty (to)) (= (to) ${3002 - n}))))`);
    expect((await targets(`(start (place "Disc1" 0)) (play (forEach Piece (or ${steps})))`)).sites).toEqual([3]);
  });

  test("end", async () => {
    const { match } = await targets(
      adding("True"),
      terms((n) => `(if (= (count Moves) ${3000 - n}) (result P2 Win))`),
    );
    match.play(match.legalMoves()[0]);
    expect(match.ranking).toEqual([2, 1]);
  });
});

test("a stack overflow is known by the words of each browser", () => {
  const firefox = Object.assign(new Error("too much recursion"), { name: "InternalError" });
  const errors = [firefox, new RangeError("Maximum call stack size exceeded."), new RangeError("Invalid array length")];
  expect(errors.map(isStackOverflow)).toEqual([true, true, false]);
});
