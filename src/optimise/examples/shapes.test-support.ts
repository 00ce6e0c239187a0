/** Small games that ask for groups, rings, distances and lines of sight. Most keep the answers in their scores. */
const DROP = "(move Add (to (sites Empty)))";
const SHUFFLE = `(or {${DROP} (move Remove (sites Occupied by:Next))})`;
const OVER_EMPTY = "(step Orthogonal (to if:(is In (to) (union (sites Empty) (sites Occupied by:Next)))))";
const OWN_GROUPS = "(count Groups Orthogonal if:(is Mover (who at:(to))))";
const GROUPED = "(forEach (sites Occupied by:Mover) if:(< (% (last To) 3) (size Group at:(site))))";
const sumOf = (sites) => `(+ (results from:${sites} to:0 (* (from) (from))))`;

const game = ({ board = "(square 5)", play = SHUFFLE, score = "0", wins = "(= 60 (count Moves))" }) => `
  (game "Shapes" (players 2) (equipment {(board ${board}) (piece "Disc" Each)})
    (rules (play (or {${play}} (then (set Score Mover ${score})))) (end (if ${wins} (result Mover Win)))))`;

export const SHAPE_GAMES = {
  "the areas that a group cuts off": game({
    board: "(hex 6)",
    score: `(+ (results from:(sites Corners) to:0
      (count Sites in:(sites Group at:(from) if:(not (is In (to) (sites Group at:(last To))))))))`,
  }),
  "groups that must stay small": game({
    play: `(do ${DROP} ifAfterwards:(all Groups Orthogonal if:(< (count Sites in:(sites)) 4)))`,
    wins: "(no Moves Next)",
  }),
  "groups that are counted": game({
    play: `(if (= 40 (count Moves)) (move Remove (sites Occupied by:Mover)) (do ${DROP} ifAfterwards:(< ${OWN_GROUPS} (+ 9 (% (count Moves) 5)))))`,
    board: "(square 9)",
    score: OWN_GROUPS,
  }),
  "rings on hexagons": game({ board: "(hex 4)", score: "(toInt (is Loop))", wins: "(= 400 (count Moves))" }),
  "rings on squares": game({
    board: "(square 9)",
    play: '(move Add (piece "Disc1") (to (sites Empty)))',
    score: "(toInt (is Loop))",
    wins: "(is Full)",
  }),
  "ways round the pieces": game({
    score: `(+ (% (count Steps ${OVER_EMPTY} (last To) (sites Top)) 97)
      ${sumOf(`(sites Distance ${OVER_EMPTY} from:(last To) (range 3 4))`)})`,
  }),
  "ways from every site": game({
    score: sumOf(`(forEach (sites Board) if:(is Odd (count Steps ${OVER_EMPTY} (site) (sites Occupied by:Next))))`),
  }),
  "a set that every move asks for": game({
    play: `(or (move Remove (sites Occupied by:Next))
      (move Add (to (sites Empty) if:(!= (% (to) 3) (% (count Sites in:${GROUPED}) 3)))))`,
    score: `(count Sites in:(forEach (sites Board) if:(< (site) (regionSite ${GROUPED} index:(% (site) 3)))))`,
  }),
  "areas that one wall shuts in": game({
    board: "(square 9)",
    play: `(move Add (to (sites Empty)) (then (and
      (forEach Site (sites Empty) (if (!= 0 (state at:(site))) (set State at:(site) 0)))
      (enclose (from (last To)) Orthogonal
        (between if:(or (is Enemy (who at:(between))) (is Empty (between))) (apply (set State at:(between) (mover))))))))`,
  }),
  "distances that change": game({
    board: "(hex 4)",
    score: sumOf("(sites Distance from:(last To) (range (- (% (count Moves) 4) 1) (% (count Moves) 9)))"),
  }),
  "what is in sight": game({
    board: "(square 9)",
    score: `(+ {${sumOf("(sites LineOfSight Piece)")} ${sumOf("(sites LineOfSight Empty Diagonal)")}
      ${sumOf("(sites Direction from:(last To) stop:(is Mover (who at:(to))))")}
      ${sumOf("(sites Direction from:(last To) Orthogonal stop:(is Occupied (to)) stopIncluded:True)")}})`,
  }),
};
