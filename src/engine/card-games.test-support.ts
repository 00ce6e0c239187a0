/** Whist in which all play for themselves. A player must follow suit, and the most tricks win. */
export const whist = (players: number, cardsBySuit: number, dealt: number) => `
(define "SuitLed" (var "Led"))
(define "Strength"
  (if (= (card Suit at:#1) (card TrumpSuit)) (+ 100 (card Rank at:#1))
    (if (= (card Suit at:#1) ("SuitLed")) (card Rank at:#1) 0)))
(define "Taker" (+ 1 (max (array (forEach (sites Board)
  if:(= ("Strength" (site)) (max (results from:0 to:(sites Board) ("Strength" (to))))))))))
(define "Holds" (< 0 (count Stack at:(handSite Mover) if:(= #1 (card Suit at:(to) level:(level))))))
(game "Whist"
  (players ${players})
  (equipment { (board (rectangle 1 ${players})) (hand Each) (deck cardsBySuit:${cardsBySuit}) })
  (rules
    (start (deal Cards ${dealt}))
    (play
      (if (= -1 (card TrumpSuit))
        (move Set TrumpSuit (difference (array {1 2 3 4}) 0) (then (moveAgain)))
        (do (move PlayCard)
          ifAfterwards:(or { (= -1 ("SuitLed")) (= ("SuitLed") (card Suit at:(- (mover) 1))) (not ("Holds" ("SuitLed"))) })
          (then
            (if (= -1 ("SuitLed"))
              (set Var "Led" (card Suit at:(last To)))
              (if (= 0 (count Sites in:(sites Empty)))
                (and {
                  (addScore (player ("Taker")) 1)
                  (set NextPlayer (player ("Taker")))
                  (remove (sites Board))
                  (set Var "Led" -1)
                })))))))
    (end (if (= ${1 + players * dealt} (count Moves)) (byScore)))))`;

/** A player draws, passes a card to the next unseen, or lays one on the pile. Hearts score. */
export const DRAW_AND_PASS = `
(game "Draw and Pass"
  (players 3)
  (equipment { (board (square 1)) (hand Each) (deck cardsBySuit:5) })
  (rules
    (start (deal Cards 3))
    (play
      (or
        (move (from (handSite Shared)) (to (handSite Mover)))
        (forEach Level (handSite Mover)
          (or
            (move (from (handSite Mover) level:(level)) (to (handSite Next)))
            (move (from (handSite Mover) level:(level)) (to 0)
              (then (if (= 4 (card Suit at:0)) (addScore Mover 1))))))))
    (end (if (= 18 (count Moves)) (byScore)))))`;
