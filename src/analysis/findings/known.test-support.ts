/** Small games whose answer is known, each with the first sentences that are true of it. */
import { LINE, placing } from "../games.test-support.js";

export const nim = (heaps: readonly number[], goal = "Win"): string => `(game "Nim" (players 2)
  (equipment { (board (rectangle 1 ${heaps.length})) (hand Shared) (piece "Seed" Shared) })
  (rules (start { ${heaps.map((heap, i) => `(set Count ${heap} at:${i})`).join(" ")} })
    (play (forEach Site (sites Board) (if (is Occupied (site)) (forEach Value min:1 max:(count at:(site))
      (move (from (site)) (to (handSite Shared)) count:(value))))))
    (end (if (= 0 (count in:(sites Board))) (result Mover ${goal})))))`;

/** One throw decides, after so many moves that make no difference. The first player wins on `faces` of the six. */
const lottery = (faces: number, moves: number, to = "(sites Empty)") =>
  placing(
    `(if (= (count Moves) ${moves}) { (if (<= (count Pips) ${faces}) (result P1 Win)) (if True (result P2 Win)) })`,
    { more: "(dice num:1)", play: `(do (roll) next:(move Add (to ${to})))` },
  );

/** Each adds a throw, or for sure `safe`, to their score in three turns. Nobody sees a difference between the seats. */
const totals = (players: number, play: string) =>
  placing(`(if (= (count Moves) ${3 * players}) (byScore))`, {
    players,
    side: 4,
    more: "(dice num:1)",
    play: `(do (roll) next:${play})`,
  });
const THROW = "(move Add (to (count Moves)) (then (addScore Mover (count Pips))))";
const SAFE = "(move Add (to (+ 8 (count Moves))) (then (addScore Mover 3)))";

const wandering = (end: string, side: number) =>
  placing(end, {
    side,
    start: '(start { (place "Disc1" 0) (place "Disc2" 1) })',
    play: "(move (from (sites Occupied by:Mover)) (to (sites Empty)))",
  });

const wins = (seat: number) => new RegExp(`Player ${seat} (wins|has the edge)`);
const DRAWN = /the game is a draw|the sides are even/;
const EVEN = /the sides are even/;
const ENDLESS = /^The game never ended/;
const REVERSED = "(if (is Line 3) (result Mover Loss))";

export const KNOWN: Readonly<Record<string, readonly [text: string, truth: RegExp]>> = {
  "Nim 3 4 5": [nim([3, 4, 5]), wins(1)],
  "Nim 1 4 5": [nim([1, 4, 5]), wins(2)],
  "Nim 17 25 8": [nim([17, 25, 8]), wins(2)],
  "Nim 9 9": [nim([9, 9]), wins(2)],
  "reversed Nim 1 1 1": [nim([1, 1, 1], "Loss"), wins(2)],
  "reversed Nim 3 4 5": [nim([3, 4, 5], "Loss"), wins(1)],
  "reversed Nim 1 4 5": [nim([1, 4, 5], "Loss"), wins(2)],
  "noughts and crosses": [placing(LINE), DRAWN],
  "reversed noughts and crosses": [placing(REVERSED), DRAWN],
  "two in a row": [placing("(if (is Line 2) (result Mover Win))"), wins(1)],
  "three in a row on 16 cells": [placing(LINE, { side: 4 }), wins(1)],
  "the last to move of 25 wins": [placing("(if (is Full) (result Mover Win))", { side: 5 }), wins(1)],
  "the last to move of 25 loses": [placing("(if (is Full) (result Mover Loss))", { side: 5 }), wins(2)],
  "a fair throw": [lottery(3, 1, "0"), EVEN],
  "a throw for the first": [lottery(5, 1, "0"), wins(1)],
  "a throw for the second": [lottery(1, 1, "0"), wins(2)],
  "a fair throw after idle choices": [lottery(3, 4), EVEN],
  "an unfair throw after idle choices": [lottery(2, 4), wins(2)],
  "the higher total": [totals(2, THROW), EVEN],
  "the highest total of three": [totals(3, THROW), EVEN],
  "the higher total, with a choice": [totals(2, `(or ${THROW} ${SAFE})`), EVEN],
  "no way to end": [wandering("(if (= (count Pieces All) 3) (result Mover Win))", 2), ENDLESS],
  "a line of too few pieces": [wandering(LINE, 3), ENDLESS],
  "a solitaire that can be won": [placing(LINE, { players: 1 }), /^The game can be won/],
  "a solitaire that cannot": [placing("(if (is Line 4) (result P1 Win))", { players: 1 }), /^The game cannot be won/],
};
