/** Small races and sowing games, which take the fast paths for dice, tracks and seeds. */
const target = (steps: string) => `(trackSite Move steps:${steps})`;
const advance = (steps: string) => `(if (is In ${target(steps)} (sites Empty)) (move (from) (to ${target(steps)})))`;
const BY_DIE = `(forEach Die if:(!= (pips) 0) ${advance("(pips)")} (then (if (not (all DiceUsed)) (moveAgain))))`;

const race = (play: string) => `
  (game "Race" (players 2)
    (equipment {
      (board (rectangle 2 8) (track "Track" "0,E,N1,W" directed:True)) (dice d:3 num:2) (piece "Disc" Each)})
    (rules (start {(place "Disc1" {0 2}) (place "Disc2" {1 3})}) (play ${play})
      (end (if (or (is Occupied 8) (< 60 (count Moves))) (result Mover Win)))))`;

const sowing = (consequence: string, ends = "(no Moves Next)") => `
  (game "Sowing" (players 2)
    (equipment {
      (mancalaBoard 2 4 store:None (track "Ring" "0,E,N,W" loop:True))
      (regions P1 (sites Bottom)) (regions P2 (sites Top)) (piece "Seed" Shared) (hand Each)})
    (rules (start (set Count 3 to:(sites Board)))
      (play (move Select (from (sites Mover) if:(< 0 (count at:(from)))) (then ${consequence})))
      (end (if (or ${ends} (< 60 (count Moves))) (result Mover Win)))))`;

const BY_SUM = `(forEach Piece ${advance("(count Pips)")})`;

export const RACING_GAMES = {
  "a race by the sum of the dice": race(`(do (roll) next:${BY_SUM})`),
  "a race that asks before it moves": race(`(do (roll) next:(if (can Move ${BY_SUM}) ${BY_SUM} (move Pass)))`),
  "a race die by die": race(`(do (if (not (is Prev Mover)) (roll)) next:(forEach Piece ${BY_DIE}))`),
  "a race that plays the most pips": race(
    `(do (if (not (is Prev Mover)) (roll)) next:(max Distance (forEach Piece ${BY_DIE})))`,
  ),
  "a race that plays the most dice": race(
    `(max Moves (do (if (not (is Prev Mover)) (roll)) next:(forEach Piece ${BY_DIE})))`,
  ),
  "a variable before the moves": race(`(do (set Var "steps" 2) next:(forEach Piece ${advance('(var "steps")')}))`),
  "sowing with captures": sowing(
    "(sow if:(= 2 (count at:(to))) apply:(fromTo (from (to)) (to (handSite Mover)) count:2) backtracking:True)",
  ),
  "seeds that are added up": sowing("(sow)", "(< (count Pieces All in:(sites Next)) 3)"),
};
