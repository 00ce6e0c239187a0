import { describe, expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import { bundled, NOUGHTS, RACE, SOWING, TOWERS } from "../../engine/games.test-support.js";
import { diceOf } from "../../session/dice.js";
import { drawPosition } from "./position.js";

async function drawn(text: string, moves = ""): Promise<string> {
  const game = await compile(text);
  const match = game.start({ dice: (die) => die + 2 });
  for (const move of moves.match(/\S+/g) ?? []) match.play(move);
  const scene = { pieces: match.pieces(), moves: match.legalMoves(), dice: diceOf(match), scores: match.scores };
  return `\n${drawPosition(game, scene, false)}\n`;
}

const onBoard = (board: string) => NOUGHTS.replace("(square 3)", board);

describe("a position in the terminal", () => {
  it("has axes on a square board, and a letter for each kind of piece", async () => {
    expect(await drawn(bundled("tablut"))).toMatchInlineSnapshot(`
      "
       9  · · · A A A · · ·
       8  · · · · A · · · ·
       7  · · · · g · · · ·
       6  A · · · g · · · A
       5  A A g g k g g A A
       4  A · · · g · · · A
       3  · · · · g · · · ·
       2  · · · · A · · · ·
       1  · · · A A A · · ·
          A B C D E F G H I

      A Attacker1   g Guard2   k King2
      "
    `);
  });

  it("has lines on a board of points, and shows the hands", async () => {
    expect(await drawn(bundled("les-pendus"), "h9-B2")).toMatchInlineSnapshot(`
      "
       3  ·───·───·
          │ ╲ │ ╱ │
       2  ·───X───·
          │ ╱ │ ╲ │
       1  ·───·───·
          A   B   C

      X Marker1   O Marker2
      Hand of player 1:  X2 (h9)
      Hand of player 2:  O3 (h10)
      "
    `);
  });

  it("has labels on the empty cells of a hexagonal board, and shows stacks", async () => {
    expect(await drawn(TOWERS, "Disc1@B2 Disc2@B2 Disc3@A1")).toMatchInlineSnapshot(`
      "
         B3    C3
      A2   (XO)   C2
        (Y)    B1

      X Disc1: B2
      O Disc2: B2
      Y Disc3: A1
      "
    `);
  });

  it("shows the counts of a sowing board, and the scores", async () => {
    expect(await drawn(SOWING, "A1")).toMatchInlineSnapshot(`
      "
       2  3 3 3 3
       1  · 4 4 4
          A B C D

      Scores: 1 : 0
      "
    `);
    expect(await drawn(SOWING.replace("store:None", ""))).toMatchInlineSnapshot(`
      "
       2       3     3     3     3
       1  3                            3
       1       3     3     3     3
          A    B     C     D     E     F
      "
    `);
  });

  it("shows the throw that is to be played", async () => {
    expect(await drawn(RACE)).toMatchInlineSnapshot(`
      "
       1  X O · · · · · · · · · ·
          A B C D E F G H I J K L

      X Pawn1   O Pawn2
      Dice: 3 4
      "
    `);
  });

  it("shows edges that are played on", async () => {
    expect(await drawn(onBoard("(square 2) use:Edge"), "Disc1@e0")).toMatchInlineSnapshot(`
      "
      +────e3───+
      │         │
      e1        e2
      │         │
      +───(X)───+

      X Disc1: e0
      "
    `);
  });

  it("lists the pieces of a board that fits no screen", async () => {
    expect(await drawn(onBoard("(rectangle 1 150)"), "Disc1@B1")).toMatch(/does not fit[\s\S]*X Disc1: B1/);
  });
});
