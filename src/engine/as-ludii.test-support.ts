/** Games that tell the two modes apart. */

/** As written its die always shows 1, and player 1 wins. Ludii throws it fairly. */
export const LOADED = `(game "Loaded" (players 2)
  (equipment { (board (square 3)) (piece "Disc" Each) (dice d:2 faces:{0 1} num:1 biased:{1}) })
  (rules
    (play (do (roll) next:(move Add (to (sites Empty)))))
    (end { (if (= (count Pips) 1) (result P1 Win)) (if (= (count Pips) 0) (result P2 Win)) })))`;

/** D9, in line 3, is not on the board. */
export const SLIP = `(game "Slip" (players 2) (equipment { (board (square 3)) (piece "Disc" Each) })
  (rules
    (play (move Add (to (sites { "A1" "B2" "D9" }) if:(is Empty (to)))))
    (end (if (is Line 3) (result Mover Win)))))`;
