/** Small games, each of which hides in another way. */

const game = (name: string, equipment: string, rules: string, mode = "") =>
  `(game "${name}" (players 2) ${mode} (equipment { ${equipment} }) (rules ${rules}))`;

/** Ranks are set up in secret, and shown when they fight. */
export const RANKS = game(
  "Ranks",
  `(board (square 4)) (hand Each size:2) (piece "Scout" Each) (piece "Major" Each)
   (regions P1 (sites Bottom)) (regions P2 (sites Top))`,
  `(start {
     (place "Scout1" (handSite P1 0) count:2) (place "Major1" (handSite P1 1) count:2)
     (place "Scout2" (handSite P2 0) count:2) (place "Major2" (handSite P2 1) count:2)
     (set Hidden (sites Hand P1) to:P2) (set Hidden (sites Hand P2) to:P1) })
   phases:{
     (phase "Setup"
       (play (move (from (sites Occupied by:Mover container:(mover))) (to (intersection (sites Mover) (sites Empty)))
         (then (and (set Hidden at:(last To) False to:Next) (set Hidden What at:(last To) to:Next)))))
       (nextPhase (= (count Moves) 7) "Battle"))
     (phase "Battle"
       (play (forEach Piece (or
         (move Step Orthogonal (to if:(is Empty (to))))
         (move Step Orthogonal (to if:(is Enemy (who at:(to)))) (then (set Hidden What at:(last To) False to:Next)))))))
   }
   (end (if (>= (count Moves) 60) (result Mover Draw)))`,
);

/** Enemy kings are never seen, but they block and capture. */
export const FOG = game(
  "Fog",
  `(board (square 5)) (piece "King" Each)`,
  `(start {
     (place "King1" (sites Bottom)) (place "King2" (sites Top))
     (set Hidden (sites Bottom) to:P2) (set Hidden (sites Top) to:P1) })
   (play (forEach Piece (or
     (move Step Orthogonal (to if:(is Empty (to))))
     (move Step Diagonal (to if:(is Enemy (who at:(to))))))))
   (end (if (no Pieces Next) (result Mover Win)))`,
);

/** Tiles are dealt face down, and turned up one by one. */
export const DEAL = game(
  "Deal",
  `(board (square 3)) (piece "Sun" Each) (piece "Moon" Each)`,
  `(start {
     (place Random {"Sun1" "Sun2" "Moon1" "Moon2"} count:2)
     (set Hidden {What Who} (sites Board) to:All) })
   (play (move Select (from (sites Hidden What to:Mover)) (then (set Hidden {What Who} at:(last To) False to:All))))
   (end (if (= (count Moves) 8) (result Mover Draw)))`,
);

export const DOMINOES = game(
  "Dominoes",
  `(board (square 2)) (hand Each size:4) (dominoes upTo:3)`,
  `(start { (deal Dominoes 4) (set Hidden What (sites Hand P1) to:P2) (set Hidden What (sites Hand P2) to:P1) })
   (play (move Select (from (sites Hand Mover) if:(is Hidden What at:(from) to:Next))
     (then (set Hidden What at:(last To) False to:Next))))
   (end (if (= (count Moves) 7) (result Mover Draw)))`,
);

/** A coin is hidden under a cup, which the throw of a die limits. */
export const CUPS = game(
  "Cups",
  `(board (rectangle 2 6)) (dice d:6 num:1) (piece "Coin" Each) (regions P1 (sites Bottom)) (regions P2 (sites Top))`,
  `(play (do (roll) next:(move Add (to (forEach (sites Mover) if:(< (column of:(site)) (count Pips)))) stack:True
     (then (set Hidden at:(last To) level:(topLevel at:(last To)) to:Next)))))
   (end (if (= (count Moves) 12) (result Mover Draw)))`,
);

export const AT_ONCE = game(
  "At Once",
  `(board (rectangle 2 3)) (piece "Disc" Each)`,
  `(play (or (move Select (from (sites Bottom)) P1) (move Select (from (sites Top)) P2)))
   (end (if (>= (count Moves) 4) (result P1 Draw)))`,
  "(mode Simultaneous)",
);

/** The mover copies a tile that lies face down. */
export const BLIND = game(
  "Blind",
  `(board (rectangle 1 3)) (piece "Sun" Neutral) (piece "Moon" Neutral)`,
  `(start { (place Random (sites {0 1}) {"Sun0" "Moon0"}) (set Hidden What (sites Board) to:All) })
   (play (move Add (piece (what at:0)) (to (sites Empty))))
   (end (if (= (count Moves) 1) (result Mover Draw)))`,
);

/** One disc, with one thing about it hidden from the second player. */
export const hiding = (aspect: string): string =>
  game(
    "One Disc",
    `(board (square 2)) (piece "Disc" Each maxState:3) (piece "Ring" Each)`,
    `(start { (place "Disc1" 0 count:2 state:3 rotation:1 value:5) (set Hidden ${aspect} at:0 to:P2) })
     (play (move Pass)) (end (if False (result Mover Win)))`,
  );

export const KUHN = `// Kuhn poker with pieces for cards. Sites 0,1 are the players' cards, 2 is the stock; 3 = check/fold, 4 = bet/call.
(define "Pay" (and (set Score #1 #2) (set Score #3 (- #2))))
(define "Show" (if (> (what at:0) (what at:1)) (and (set Score P1 #1) (set Score P2 (- #1))) (and (set Score P2 #1) (set Score P1 (- #1)))))
(game "Kuhn" (players 2)
 (equipment { (board (rectangle 1 5)) (piece "Jack" Neutral) (piece "Queen" Neutral) (piece "King" Neutral) })
 (rules
  (start { (place Random (sites {0 1 2}) {"Jack0" "Queen0" "King0"}) (set Hidden What (sites {1 2}) to:P1) (set Hidden What (sites {0 2}) to:P2) })
  (play (or
    (move Select (from 3) (then (if (= (var "bet") 1) (and ("Pay" Next 1 Mover) (set Var "done" 1)) (if (is Mover P2) (and ("Show" 1) (set Var "done" 1))))))
    (move Select (from 4) (then (if (= (var "bet") 1) (and ("Show" 2) (set Var "done" 1)) (set Var "bet" 1))))))
  (end (if (= (var "done") 1) (byScore)))))`;

/** Each player marks one of their discs in secret. */
export const SECRET_SELECT = `(game "Secret" (players 2) (equipment { (board (rectangle 2 3)) (piece "Disc" Each) })
 (rules (start { (place "Disc1" (sites Bottom)) (place "Disc2" (sites Top)) })
  (play (move Select (from (sites Occupied by:Mover))
     (then (and (set Value at:(last To) 1) (set Hidden Value at:(last To) to:Next)))))
  (end (if (= (count Moves) 4) (result Mover Win)))))`;
