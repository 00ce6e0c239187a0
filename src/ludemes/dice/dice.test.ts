import { describe, expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import type { Match } from "../../engine/match.js";

/** A race along a line, in which the dice always turn up `faces`. */
async function race(options: string, faces: readonly number[]): Promise<Match> {
  const game = await compile(`(game "Race" (players 2)
    (equipment { (board (rectangle 1 26) (track "Track" "0,E" directed:True)) (dice num:${faces.length}) (piece "Pawn" Each) })
    (rules
      (start (place "Pawn1" 0))
      (play (do (if (not ("SameTurn")) (roll)) next:
        (forEach Die ${options} if:(> (pips) 0)
          (forEach Piece (move (from) (to (trackSite Move steps:(pips)))))
          (then (if (not (all DiceUsed)) (moveAgain))))))
      (end (if (is Occupied 25) (result Mover Win)))))`);
  return game.start({ dice: (die) => faces[die] });
}

const targets = (match: Match) => match.legalMoves().map((move) => move.to?.index);

function movesInTurn(match: Match): number {
  let moves = 0;
  for (; match.mover === 1; moves++) match.play(match.legalMoves()[0]);
  return moves;
}

describe("moving by dice", () => {
  it("spends the die that was played", async () => {
    const match = await race("", [1, 4]);
    expect(targets(match)).toEqual([2, 5]);
    match.play(match.legalMoves()[1]);
    expect(targets(match)).toEqual([7]);
  });

  it("offers three dice singly, all together and in pairs", async () => {
    expect(targets(await race("combined:True", [0, 1, 3]))).toEqual([1, 2, 4, 7, 3, 5, 6]);
  });

  it.each([
    ["replayDouble:True", [2, 2], 4],
    ["replayDouble:True", [2, 3], 2],
    ["", [2, 2], 2],
  ])("with %j and the faces %j gives %i moves", async (options, faces, moves) => {
    expect(movesInTurn(await race(options, faces))).toBe(moves);
  });
});

describe.each([true, false])("with optimize %s", (optimize) => {
  const gameOf = (dice: string, rules: string) =>
    compile(
      `(game "Throw" (players 4) (equipment { (board (square 3)) ${dice} (piece "Pawn" Each) }) (rules ${rules}))`,
      {
        optimize,
      },
    );
  const BY_SUM = `(end {${[1, 2, 3, 4].map((n) => `(if (= ${n - 1} (% (count Pips) 4)) (result P${n} Win))`).join(" ")}})`;

  it("playouts throw each die fairly and apart from the others", async () => {
    const game = await gameOf("(dice d:2 from:0 num:3)", `(play (do (roll) next:(move Pass))) ${BY_SUM}`);
    const { wins } = game.playouts({ count: 16_000, seed: 1 });
    for (const [sum, ways] of [1, 3, 3, 1].entries()) expect(Math.abs(wins[sum] - 2000 * ways)).toBeLessThan(250);
  });

  it("a die that has left its site shows -1", async () => {
    const play = "(play (if (= 0 (count Moves)) (move Remove 9) (do (roll) next:(move Pass))))";
    const game = await gameOf(
      "(dice d:2 faces:{3 3} num:2)",
      `${play} (end (if (and (= 2 (count Moves)) (= 2 (count Pips))) (result P3 Win)))`,
    );
    expect(game.playouts({ count: 5, seed: 1 }).wins).toEqual([0, 0, 5, 0]);
  });
});
