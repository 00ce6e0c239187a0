import { describe, expect, test } from "vitest";
import { compile } from "../../driver/compile.js";

const QUESTIONS = [
  "(is Line 3)",
  "(is Line 4 exact:True)",
  "(is Line 3 Orthogonal Mover)",
  "(is Line 2 through:3 what:0)",
  "(is Line (+ 2 (% (last To) 3)))",
  "(is Connected Mover)",
  "(is Connected 2 Orthogonal Sides)",
  "(is Blocked Next)",
  "(< 2 (count Groups if:(is Mover (who at:(to)))))",
  "(= 2 (count Groups Orthogonal if:(= 0 (who at:(to)))))",
  "(= 3 (count SizeBiggestGroup if:(is In (to) (sites Occupied by:Next))))",
  "(< 1 (count Liberties Orthogonal))",
  "(> (size Group at:(last To)) 3)",
];

/** Pieces arrive and now and then leave. The first player's score has a bit for each question. */
const gameOn = (board: string) => `(game "Questions" (players 2)
  (equipment {(board ${board}) (piece "Disc" Each)
    (regions P1 {(sites Top) (sites Bottom)}) (regions P2 {(sites Left) (sites Right)})})
  (rules
    (play (if (= 10 (% (count Moves) 11)) (move Remove (sites Occupied by:Next)) (move Add (to (sites Empty)))
      (then (set Score P1 (+ {${QUESTIONS.map((question, i) => `(if ${question} ${2 ** i} 0)`).join(" ")}})))))
    (end (if (is Full) (result Mover Win)))))`;

describe("the fast paths of lines, connections and groups", () => {
  test.each(["(square 5)", "(hex 6)", "(square 14) use:Vertex"])("change no answer on %s", async (board) => {
    const games = await Promise.all([true, false].map((optimize) => compile(gameOn(board), { optimize })));
    const seen = new Set<number>();
    for (let seed = 1; seed <= 2; seed++) {
      const [fast, plain] = games.map((game) => game.start({ seed }));
      for (let ply = 1; !plain.isOver; ply++) {
        const moves = plain.legalMoves();
        const { notation } = moves[(7919 * seed * ply * ply) % moves.length];
        fast.play(notation);
        plain.play(notation);
        expect(fast.scores).toEqual(plain.scores);
        seen.add(plain.scores[0]);
      }
    }
    expect(seen.size).toBeGreaterThan(10);
  });
});
