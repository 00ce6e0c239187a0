import { constant, type StandardDefine, THEN, THEN_ON_CAPTURE } from "./define.js";
import { friendAt, KNIGHT_WALK, slideCapture, TO_EMPTY, TO_ENEMY, toEmptyOrEnemy } from "./phrases.js";

const chessPiece = (kind: string, manner: string, moves: string): StandardDefine => ({
  name: `Chess${kind}`,
  parameters: ["piece name", THEN_ON_CAPTURE, THEN],
  doc: `Gives each player a piece that moves and captures ${manner}.`,
  body: `(piece #1 Each ${moves})`,
  example: { lud: `("Chess${kind}" "${kind}")` },
});

const DRAUGHTSMEN = '(piece "Counter" P1 N) (piece "Counter" P2 S) (piece "DoubleCounter" Each)';

const HOME_ROWS = "(regions P1 (sites Bottom)) (regions P2 (sites Top))";

export const PIECES: readonly StandardDefine[] = [
  constant(
    "TwoPlayersNorthSouth",
    "Two players who face each other, the first playing up the board.",
    "(players {(player N) (player S)})",
  ),
  {
    name: "DraughtsEquipment",
    parameters: ["graph", "optional use: site type", "optional further item"],
    doc: 'A board, men ("Counter"), kings ("DoubleCounter") and a home row for each of two players.',
    body: `(equipment {(board #1 #2) ${DRAUGHTSMEN} ${HOME_ROWS} #3})`,
    example: { lud: '("DraughtsEquipment" (square 8))' },
  },
  {
    name: "StickDice",
    parameters: ["number of sticks"],
    doc: "Throwing sticks, each of which shows 0 or 1.",
    body: "(dice d:2 from:0 num:#1)",
    example: { lud: '("StickDice" 4)' },
  },
  chessPiece("Queen", "along ranks, files and diagonals", slideCapture("", "#2", "#3")),
  chessPiece("Rook", "along ranks and files", slideCapture("Orthogonal", "#2", "#3")),
  chessPiece("Bishop", "along diagonals", slideCapture("Diagonal", "#2", "#3")),
  chessPiece("Knight", "by the knight's leap", `(move Leap ${KNIGHT_WALK} ${toEmptyOrEnemy("#2")} #3)`),
  chessPiece("King", "one step in any direction, heedless of check", `(move Step ${toEmptyOrEnemy("#2")} #3)`),
  {
    name: "ChessPawn",
    parameters: ["piece name", "optional further moves", THEN],
    doc: "Gives each player a piece that steps straight ahead and captures diagonally ahead.",
    body: `(piece #1 Each (or {(move Step Forward ${TO_EMPTY}) (move Step (directions {FR FL}) ${TO_ENEMY}) #2} #3))`,
    example: { lud: '("ChessPawn" "Pawn")' },
  },
  {
    name: "ShogiGold",
    parameters: ["piece name", "optional (apply ...) at the destination", THEN],
    doc: "Gives each player a piece that steps in any direction but diagonally back.",
    body: `(piece #1 Each (move Step (directions {Forward Backward Rightward Leftward FL FR}) (to if:(not ${friendAt("(to)")}) #2) #3))`,
    example: { lud: '("ShogiGold" "Gold" (apply (remove (to))))' },
  },
  constant("KnightWalk", "Two sites ahead and one aside.", KNIGHT_WALK),
  constant("GiraffeWalk", "Three sites ahead and two aside.", "{{F F F R F F} {F F F L F F}}"),
  constant("LWalk", "The outline of an L of four cells, and of its mirror image.", "{{L F R F F} {R F L F F}}"),
  constant("TWalk", "The outline of a T with a long stem.", "{{F F F L F R R F F}}"),
  constant("DominoWalk", "The outline of a domino of two by four cells.", "{{F R F R F L F L F R F R F}}"),
];
