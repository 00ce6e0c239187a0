/** Small games for the tests of analysis. */

/** Discs are put on the empty sites of a board, unless `play` says otherwise. */
export function placing(end: string, { players = 2, side = 3, more = "", start = "", play = "" } = {}): string {
  return `(game "Trial" (players ${players})
  (equipment { (board (square ${side})) (piece "Disc" Each) ${more} })
  (rules ${start}
    (play ${play || "(move Add (to (sites Empty)))"})
    (end ${end})))`;
}

export const LINE = "(if (is Line 3) (result Mover Win))";

/** A move to the middle never finishes, if it is one of the first. */
export const FRAGILE = placing(LINE, {
  more: "(dice num:1)",
  play: `(do (roll) next:(move Add (to (sites Empty))
    (then (if (and (= (last To) 4) (< (count Moves) 3)) (while True (set Var 1))))))`,
});
