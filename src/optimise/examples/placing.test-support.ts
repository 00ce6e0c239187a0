/** Small games in which pieces are put down. */
const DROP = "(move Add (to (sites Empty)))";
const ENCLOSE =
  "(enclose (from (last To)) Orthogonal (between if:(is Enemy (who at:(between))) (apply (remove (between)))))";
const STONE = `(do (move Add (to (sites Empty)) (then ${ENCLOSE})) ifAfterwards:(< 0 (count Liberties Orthogonal)))`;
const SHUFFLE = `(or {${DROP} (move (from (sites Occupied by:Mover)) (to (sites Empty))) (move Remove (sites Occupied by:Next))})`;
const LONELY = "(forEach (sites Empty) if:(< (count Sites in:(sites Around (site) Own)) (+ 1 (% (site) 2))))";
const ACROSS = "(is Connected {(sites Top) (sites Bottom)})";
const TURN_OVER = `(forEach Site (sites Empty) (append (custodial (from (site))
  (between if:(is Enemy (state at:(between))) (apply (allCombinations (add (piece "Coin0" state:(mover)) (to (site))) (flip (between)))))
  (to if:(is Friend (state at:(to))))) (then (set Score Mover (count Sites in:(sites State (mover)))))))`;
const coins = (size: number) => ({
  board: `(square ${size})`,
  pieces: '(piece "Coin" Neutral (flips 1 2))',
  start: '(start {(place "Coin0" {"C3" "D4"} state:1) (place "Coin0" {"C4" "D3"} state:2)})',
  play: TURN_OVER,
  wins: "(< 30 (score Mover))",
});

const game = ({
  board = "(square 5)",
  players = 2,
  pieces = '(piece "Disc" Each)',
  meta = "",
  start = "",
  play = DROP,
  wins = "(no Moves Next)",
}) => `
  (game "Placing" (players ${players}) (equipment {(board ${board}) ${pieces}})
    (rules ${meta} ${start} (play ${play}) (end (if ${wins} (result Mover Win)))))`;

export const PLACING_GAMES = {
  "pieces that come and go": game({ play: SHUFFLE, wins: "(is Line 4)" }),
  "a swap among drops": game({ meta: "(meta (swap))", wins: "(is Line 3)" }),
  "drops with consequences": game({
    play: `(if (is Pending) (move Remove (sites Occupied by:Next))
        (move Add (piece (mover) state:(count Moves)) (to (sites Empty)) (then (if (is Line 2) (and (set Pending) (moveAgain)))))
        (then (addScore Mover (last To afterConsequence:True))))`,
  }),
  "exact lines": game({ board: "(square 9)", wins: "(is Line 3 exact:True)" }),
  "lines of one owner on hexagons": game({
    board: "(hex 6)",
    play: `(or ${DROP} (move Remove (sites Occupied by:Next)))`,
    wins: "(is Line 3 Mover)",
  }),
  "lines of two kinds with a condition": game({ board: "(square 8)", wins: "(is Line 5 whats:{1 2} if:(!= 27 (to)))" }),
  "lines through stacks": game({
    board: "(rectangle 2 5)",
    play: "(or (move Add (to (sites Board)) stack:True) (move Remove (sites {0 1 2}) level:0))",
    wins: "(is Line 4 byLevel:True)",
  }),
  "two sides joined": game({ board: "(square 9)", wins: ACROSS }),
  "two sides joined by pieces that move": game({ board: "(square 4)", play: SHUFFLE, wins: ACROSS }),
  "three of six sides joined": game({ board: "(hex 4)", wins: "(is Connected 3 Sides)" }),
  "corners joined by pieces that move": game({ board: "(hex 2)", play: SHUFFLE, wins: "(is Connected 3 Corners)" }),
  "stones that may not repeat": game({ board: "(rectangle 2 4) use:Vertex", meta: "(meta (no Repeat))", play: STONE }),
  "stones of three players": game({
    players: 3,
    play: `(or ${STONE} (move Pass))`,
    wins: "(< 14 (count Pieces Mover))",
  }),
  "situations that may not repeat": game({
    board: "(rectangle 1 3)",
    meta: "(meta (no Repeat Situational))",
    play: `(or ${SHUFFLE} (move Select (from 0) (then (set State at:2 (mover)))))`,
  }),
  "costly sites beside a pass": game({
    play: `(or {(move Add (to ${LONELY})) (move Select (from ${LONELY} if:(is Odd (from)))) (move Pass)})`,
  }),
  "a rule for each site beside another": game({
    play: `(or (forEach Site (sites Empty) (if (is Even (site)) (move Add (to (site))))) (move Remove (sites Top)))`,
  }),
  "pieces that fly": game({
    pieces: '(piece "Disc" Each (move (from) (to (sites Outer) if:(is Empty (to)))))',
    start: '(start {(place "Disc1" {6 7 8}) (place "Disc2" {16 17})})',
    play: "(or (forEach Piece) (move Add (to (sites Centre))))",
  }),
  "groups and their neighbours": game({
    play: "(move Add (to (sites Around (sites Board) includeSelf:True) if:(is Empty (to))) (then (addScore Mover (+ {(size Group at:(last To)) (count Sites in:(sites Group at:0 if:(is Enemy (who at:(to))))) (count Sites in:(sites Around (last To) Enemy)) (count Sites in:(sites Around (sites Top) if:(= 0 (who at:(to)))))}))))",
  }),
  "groups that are counted": game({ wins: "(< 4 (count Groups Orthogonal if:(is Mover (who at:(to)))))" }),
  "distances between pieces": game({
    wins: "(< 5 (max (results from:(last To) to:(sites Occupied by:Mover) (count Steps Orthogonal (from) (to)))))",
  }),
  "a region that grows": game({
    play: "(move Add (to (intersection (sites Empty) (expand (union (sites Centre) (sites Occupied by:All))))))",
  }),
  "one site of a costly region": game({
    wins: `(is In (last To) (forEach (sites Occupied by:Mover) if:(< 3 (count Sites in:(sites Around (site) Own)))))`,
  }),
  "coins that turn over": game(coins(6)),
  "coins across words": game(coins(9)),
  "piles that are counted": game({
    board: "(square 3)",
    pieces: '(piece "Disc" Each) (hand Each)',
    start: '(start (place "Disc" "Hand" count:6))',
    play: "(move (from (sites Occupied by:Mover)) (to (sites Board)))",
    wins: "(< (count Pieces Next) 4)",
  }),
  "sites that come to light": game({
    start: "(start {(set Hidden (sites Board) to:P1) (set Hidden (sites Left) to:P2)})",
    play: "(move Select (from (sites Hidden to:Mover)) (then (and (set Hidden at:(last To) False to:Mover) (set Hidden at:(last To) to:Next))))",
  }),
  "large pieces that are added": game({ board: "(square 9)", pieces: '(tile "Hook" Each {{F F R F} {F F L F}})' }),
  "large pieces that move": game({
    pieces: '(tile "Hook" Each {F R F}) (hand Each)',
    start: '(start (place "Hook" "Hand" count:2))',
    play: "(move (from (sites Occupied by:Mover)) (to (sites Empty)))",
  }),
};
