import { constant, DIRECTIONS, type StandardDefine, THEN } from "./define.js";
import { SAME_TURN } from "./phrases.js";

const OTHERWISE = "optional moves to apply otherwise";

/** Without a level, `what` reads the bottom of a stack. */
const top = (site: string) => `at:${site} level:(topLevel at:${site})`;

const sizeAt = (site: string) => `(- (what ${top(site)}) (who ${top(site)}))`;

export const TURNS: readonly StandardDefine[] = [
  {
    name: "MoveToEmptyOrOccupiedByLargerPiece",
    parameters: ["region of origins"],
    doc: "Moves a piece to a vacant site or onto a bigger piece, as in the Tower of Hanoi. Sizes follow the order of declaration.",
    body: `(move (from #1) (to (sites Board) if:(and (!= (to) (from)) (or (is Empty (to)) (> ${sizeAt("(to)")} ${sizeAt("(from)")})))))`,
    example: { lud: '("MoveToEmptyOrOccupiedByLargerPiece" (sites Occupied by:Mover))' },
  },
  {
    name: "RollMove",
    parameters: ["moves", THEN],
    doc: "Throws the dice before every move.",
    body: "(do (roll) next:#1 #2)",
    example: { lud: '("RollMove" (forEach Piece))' },
  },
  {
    name: "RollEachNewTurnMove",
    parameters: ["moves", THEN],
    doc: "Throws the dice once a turn, however many moves the turn has.",
    body: `(do (if (not ${SAME_TURN}) (roll)) next:#1 #2)`,
    example: { lud: '("RollEachNewTurnMove" (forEach Piece))' },
  },
  {
    name: "PhaseMovePiece",
    parameters: ["phase name", "optional (end ...)"],
    doc: "A phase in which the mover moves any one piece by that piece's rules.",
    body: "(phase #1 (play (forEach Piece)) #2)",
    example: { lud: '("PhaseMovePiece" "Movement")' },
  },
  {
    name: "PromoteIfReach",
    parameters: ["region", "name of the new piece", OTHERWISE],
    doc: "Promotes the piece that just moved if it has arrived in a region.",
    body: "(if (is In (last To) #1) (promote (last To) (piece #2) Mover) #3)",
    example: { lud: '("PromoteIfReach" (sites Top) "Queen")' },
  },
  {
    name: "ReplayIfCanMove",
    parameters: ["moves to look for", OTHERWISE],
    doc: "Keeps the turn when one of the given moves could be played.",
    body: "(if (can Move #1) (moveAgain) #2)",
    example: { lud: '("ReplayIfCanMove" ("HopCapture" (from (last To))))' },
  },
  {
    name: "ReplayIfLine3",
    parameters: [DIRECTIONS, "optional argument of (is Line ...)"],
    doc: "Keeps the turn when the last move closed a mill.",
    body: "(if (is Line 3 #1 #2) (moveAgain))",
    example: { lud: '("ReplayIfLine3" Orthogonal exact:True)' },
  },
  {
    name: "ReplayInMovingOn",
    parameters: ["region"],
    doc: "Keeps the turn when the last move ended in a region.",
    body: "(if (is In (last To) #1) (moveAgain))",
    example: { lud: '("ReplayInMovingOn" (sites Corners))' },
  },
  constant(
    "ReplayNotAllDiceUsed",
    "Keeps the turn while a die remains to be played.",
    "(if (not (all DiceUsed)) (moveAgain))",
  ),
];
