/** Small games in which moves are tested by what they lead to, as in the chess family. */
const NOT_FRIEND = "(not (is Friend (who at:(to))))";
const TAKE = "(to if:(is Enemy (who at:(to))) (apply (remove (to))))";
const inCheck = (who) => `(is Threatened (id "King" ${who}))`;
const safely = (moves, who = "Mover") => `(do ${moves} ifAfterwards:(not ${inCheck(who)}))`;
const IS_MATED = `(and ${inCheck("Next")} (not (can Move ${safely("(forEach Piece Next)", "Next")})))`;
const DROP = "(move (from (sites Occupied by:Mover container:(mover))) (to (sites Empty) if:(is Even (to))))";
const IS_OPEN = "(< (count Pieces Mover in:(sites Column (column of:(to)))) (+ 1 (% (from) 2)))";

const hop = (from, then = "") =>
  `(move Hop ${from} (between if:(= (id "Man" Next) (what at:(between))) (apply (remove (between)))) (to if:(is Empty (to))) ${then})`;
const chained = (from) => hop(from, `(then (if (can Move ${hop("(from (last To))")}) (moveAgain)))`);

const game = ({ board = "(square 5)", rule = `(move Slide Orthogonal ${TAKE})`, play = safely("(forEach Piece)") }) => `
  (game "Kings" (players {(player N) (player S)})
    (equipment {
      (board ${board}) (hand Each)
      (piece "Man" Each ${rule}) (piece "King" Each (move Step (to if:${NOT_FRIEND} (apply (remove (to))))))})
    (rules
      (start {
        (place "King1" 1) (place "Man1" {0 2 5}) (place "Man1" (handSite P1) count:3)
        (place "King2" 17) (place "Man2" {13 16 18}) (place "Man2" (handSite P2) count:3)})
      (play ${play})
      (end {
        (if ${IS_MATED} (result Mover Win)) (if (no Moves Next) (result Mover Loss))
        (if (= 80 (count Moves)) (result Mover Draw))})))`;

/** Kinds of piece that each have a rule of their own, with few moves, many, or a number that has no bound. */
const BESTIARY = ["Forward", "Forwards", "Diagonal", "Orthogonal", "All"].flatMap((way) => [
  ...[1, 2, 3, 9].map((most) => `(move Slide ${way} (between (max ${most})) ${TAKE})`),
  `(forEach Site (sites Around (from) Empty) (move Step ${way} (to if:(= (to) (site)))))`,
]);
const beasts = (each) => BESTIARY.map((rule, i) => each(`Beast${String.fromCharCode(65 + i)}`, rule, i)).join(" ");

export const CHECKING_GAMES = {
  "the moves of a player who is named, and does not face north": game({
    rule: `(move Step Forward (to if:${NOT_FRIEND} (apply (remove (to)))))`,
    play: `(forEach Piece (then (and
      (addScore P1 (size Array (array (sites To (forEach Piece "Man" P1)))))
      (if (can Move (forEach Piece "Man" P2)) (addScore P2 (count Sites in:(sites To (forEach Piece "Man" P2))))))))`,
  }),
  "pieces of very many kinds": `
    (game "Beasts" (players {(player N) (player S)})
      (equipment {(board (square 14)) ${beasts((name, rule) => `(piece "${name}" Each ${rule})`)}})
      (rules (start {${beasts((name, _, i) => `(place "${name}1" ${2 * i}) (place "${name}2" ${195 - 2 * i})`)}})
        (play (forEach Piece)) (end (if (= 60 (count Moves)) (result Mover Draw)))))`,
  "checks along lines": game({}),
  "checks after a shuffled start": game({}).replace(
    '(place "Man2" {13 16 18})',
    '(place "Man2" (sites Random (sites {10..16}) num:3))',
  ),
  "checks on a large board": game({ board: "(square 30)", rule: `(move Slide (between (max 3)) ${TAKE})` }),
  "checks on hexagons": game({ board: "(hex 3)", rule: `(move Slide All ${TAKE})` }),
  "checks round a ring": game({ board: "(concentric {10 10})", rule: `(move Slide Rotational ${TAKE})` }),
  "checks by leaps of several lengths": game({
    rule: `(forEach Value min:1 max:3 (move Slide Orthogonal (between (exact (value))) ${TAKE}))`,
    play: `(do (forEach Piece) ifAfterwards:(if (is Mover P1) (not ${inCheck("P1")}) (not ${inCheck("P2")})))`,
  }),
  "checks over a screen": game({
    rule: `(or (move Slide Orthogonal) (move Hop Orthogonal (between before:4 after:4 if:(is Occupied (between)))
      (to if:(is Empty (to)) (apply if:(is Enemy (who at:(to))) (remove (to))))))`,
  }),
  "checks by a lame knight": game({
    rule: `(forEach Direction Orthogonal (to if:(is Empty (to))
      (apply (forEach Direction (from (to)) (directions {FR FL} of:All) (if ${NOT_FRIEND} (move (from) (to)))))))`,
  }),
  "drops that must not give check": game({
    play: safely(`(or (do ${DROP} ifAfterwards:(not ${inCheck("Next")})) (forEach Piece))`),
  }),
  "drops on open files": game({
    play: safely(
      `(or (forEach Piece) (move (from (sites Occupied by:Mover container:(mover))) (to (sites Empty) if:${IS_OPEN})))`,
    ),
  }),
  "pairs that are selected": game({
    play: `(or (forEach Piece) (move Select (from (sites Occupied by:Mover container:"Board")) (to (sites Around (from)) if:${IS_OPEN})
      (then (fromTo (from (last From)) (to (last To))))))`,
  }),
  "safe captures before safe moves": game({
    play: `(priority ${safely(`(forEach Piece (move Step ${TAKE}))`)} ${safely("(forEach Piece)")})`,
  }),
  "safe moves after an occasional prefix": game({
    play: `(do (if (is Occupied 12) (remove 12)) next:${safely("(forEach Piece)")})`,
  }),
  "moves that must end on an even site": game({
    play: "(forEach Piece (do (move Slide) ifAfterwards:(is Even (last To))))",
  }),
  "a piece that must not move into danger": game({
    rule: `(do (move Slide Orthogonal ${TAKE}) ifAfterwards:(or (is Even (from)) (not (is Threatened at:(last To)))))`,
    play: "(forEach Piece)",
  }),
  "the longest chain of hops": game({
    play: `(if (is Prev Mover) (max Moves ${chained("(from (last To))")})
      (priority (max Moves (forEach Piece ${chained("(from)")})) (or ${DROP} (forEach Piece))))`,
  }),
  "moves that must not bring back a position": game({
    play: "(avoidStoredState (forEach Piece (then (if (is Mover P1) (remember State)))))",
  }),
};
