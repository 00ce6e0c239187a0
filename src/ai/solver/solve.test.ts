import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import { solve, UnsolvableError } from "./solve.js";

const gameOf = (board, rules, { players = 2, more = "" } = {}) =>
  compile(`(game "G" (players ${players}) (equipment {${board} (piece "Disc" Each) ${more}}) (rules ${rules}))`);
const PLACE = "(play (move Add (to (sites Empty))))";
const SIDES = "(regions P1 {(sites Side NE) (sites Side SW)}) (regions P2 {(sites Side NW) (sites Side SE)})";
const hex = (size, meta = "") =>
  gameOf(`(board (hex Diamond ${size}))`, `${meta} ${PLACE} (end (if (is Connected Mover) (result Mover Win)))`, {
    more: SIDES,
  });
const notations = (moves) => moves.map((move) => move.notation);

it("finds noughts and crosses a draw, and the only reply to a corner", async () => {
  const match = (await gameOf("(board (square 3))", `${PLACE} (end (if (is Line 3) (result Mover Win)))`)).start();
  expect(solve(match)).toMatchObject({ value: "draw", best: { length: 9 } });
  match.play("Disc1@A1");
  expect(notations(solve(match).best)).toEqual(["Disc2@B2"]);
});

it("finds Hex a win for the first player, and with the pie rule for the second", async () => {
  expect(solve((await hex(3)).start())).toMatchObject({ value: 1, best: { length: 5 } });
  expect(solve((await hex(3, "(meta (swap))")).start()).value).toBe(2);
});

it("tells apart positions that differ only in a count that the rules read", async () => {
  const game = await gameOf(
    "(board (square 2))",
    "(play (move Select (from 0))) (end (if (= 6 (count Moves)) (result Mover Win)))",
  );
  expect(solve(game.start()).value).toBe(2);
});

/** Les Pendus on three by three points, worked out by plain iteration over all its positions. */
function bruteForce() {
  const lines = [7, 56, 448, 73, 146, 292, 273, 84];
  const points = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((point) => 1 << point);
  const held = (mask) => points.filter((point) => mask & point);
  const afterMoves = (own, other) =>
    held(~(own | other)).flatMap((to) =>
      held(own).length < 3 ? [own | to] : held(own).map((from) => (own ^ from) | to),
    );
  const positions = new Map([[0, []]]);
  for (const [key, next] of positions) {
    next.push(...afterMoves(key & 511, key >> 9).map((own) => (key >> 9) | (own << 9)));
    for (const child of next) if (!lines.includes(child >> 9) && !positions.has(child)) positions.set(child, []);
  }
  const values = new Map();
  const worth = (key) => (lines.includes(key >> 9) ? -1 : (values.get(key) ?? 0));
  for (let before = -1; before < values.size; ) {
    before = values.size;
    for (const [key, next] of positions) {
      const best = Math.max(...next.map((child) => -worth(child)));
      if (best !== 0) values.set(key, best);
    }
  }
  return worth;
}

it("agrees with a brute force on Les Pendus, cycles included", async () => {
  const worth = bruteForce();
  const game = await compile(readFileSync("library/les-pendus/les-pendus.lud", "utf8"));
  const seen = new Set();
  for (const choices of [[], [0], [4], [4, 1], [0, 0], [0, 3], [1, 5, 2], [4, 0, 6, 1, 0]]) {
    const match = game.start();
    for (const choice of choices) match.play(match.legalMoves()[choice]);
    const mask = (side) =>
      match
        .pieces()
        .reduce(
          (sum, { site, piece }) => sum | (site.type !== "Hand" && piece.endsWith(side) ? 1 << site.index : 0),
          0,
        );
    const forMover = worth(mask(match.mover) | (mask(3 - match.mover) << 9));
    const expected = forMover === 0 ? "draw" : forMover > 0 ? match.mover : 3 - match.mover;
    expect(solve(match).value, String(choices)).toBe(expected);
    seen.add(expected);
  }
  expect(seen.size).toBeGreaterThan(1);
});

it("solves a puzzle, and gives moves that do", async () => {
  const game = await compile(`(game "Latin" (players 1)
    (equipment {(board (square 4) (values Cell (range 1 4))) (regions {Rows Columns})})
    (rules (start (set {{0 1} {5 3} {10 2}})) (play (satisfy (all Different))) (end (if (is Solved) (result P1 Win)))))`);
  const match = game.start();
  for (const move of solve(match).line) match.play(move);
  expect(match.ranking).toEqual([1]);
});

it("stops cleanly when its memory is full", async () => {
  expect(solve((await hex(6)).start(), { memory: 0.2 })).toMatchObject({ value: undefined, stopped: "memory" });
});

it("refuses a game without an exact value, and says why", async () => {
  const game = await gameOf("(board (square 2))", `${PLACE} (end (if (is Full) (result Mover Win)))`, { players: 3 });
  expect(() => solve(game.start())).toThrow(
    new UnsolvableError("G cannot be solved exactly: it has more than two players."),
  );
});
