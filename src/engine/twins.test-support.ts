/** Small games in which several moves go between the same sites. */

const game = (equipment: string, start: string, play: string) =>
  `(game "Twins" (players 2) (equipment { ${equipment} })
     (rules (start { ${start} }) (play ${play}) (end (if (= (count Moves) 6) (result Mover Win)))))`;

const heaps = (more = "") =>
  game(
    `(board (rectangle 1 3)) (hand Shared) (piece "Seed" Shared)`,
    `(set Count 3 at:0) (set Count 1 at:1) ${more}`,
    `(forEach Site (sites Board)
       (forEach Value min:1 max:(count at:(site)) (move (from (site)) (to (handSite Shared)) count:(value))))`,
  );

export const TWINS = {
  heaps: heaps(),
  "heaps beside a secret": heaps("(set Hidden Value at:2 to:P2)"),
  dice: game(
    `(board (rectangle 1 3)) (dice d:2 facesByDie:{{2 2} {2 2} {5 5}} num:3) (piece "Disc" Each)`,
    `(place "Disc1" 0)`,
    `(do (roll) next:(forEach Die combined:True (move Select (from 0))))`,
  ),
  levels: game(
    `(board (rectangle 1 2)) (piece "Disc" Each)`,
    `(place Stack items:{"Disc1" "Disc2" "Disc1"} 0)`,
    `(forEach Value min:0 max:1 (or (move (from 0 level:(value)) (to 1)) (move Select (from 0 level:(value)))))`,
  ),
  "large pieces": game(
    `(board (square 3)) (tile "Bar" Each {F})`,
    `(set Score P1 0)`,
    `(move Add (piece (mover)) (to (sites Empty)))`,
  ),
  tracks: game(
    `(mancalaBoard 2 3 store:None { (track "Sun wise" "0,E,N,W" loop:True) (track "Back" "2,W,N,E" loop:True) })
     (piece "Seed" Shared)`,
    `(set Count 2 to:(sites Board))`,
    `(or (move Select (from 1) (then (sow "Sun wise"))) (move Select (from 1) (then (sow "Back"))))`,
  ),
  rotations: game(
    `(board (square 2)) (piece "Disc" Each)`,
    `(place "Disc1" 0)`,
    `(move (from 0) (to 1 (rotations {E S})))`,
  ),
};
