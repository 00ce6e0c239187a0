import { describe, expect, it } from "vitest";
import { compile } from "../../engine/game.js";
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
