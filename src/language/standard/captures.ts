import { DIRECTIONS, type StandardDefine, THEN } from "./define.js";
import { enemyAt, friendAt, pieceAt, TO_ENEMY } from "./phrases.js";

const RUN_LENGTH = "optional range of the run's length";

const LANDING = "(from (last To))";

const ENEMY_BETWEEN = enemyAt("(between)");

const TO_FRIEND = `(to if:${friendAt("(to)")})`;

const ENEMY_SITES = '(sites Occupied by:Enemy container:"Board")';

const victims = (length: string, condition: string) => `(between ${length} if:${condition} (apply (remove (between))))`;

export const CAPTURES: readonly StandardDefine[] = [
  {
    name: "RemoveAnyEnemyPiece",
    parameters: [THEN],
    doc: "Lets the mover take any one enemy piece off the board.",
    body: `(move Remove ${ENEMY_SITES} #1)`,
    example: { lud: '("RemoveAnyEnemyPiece" (then (addScore Mover 1)))' },
  },
  {
    name: "RemoveAnyEnemyPieceNotInLine3",
    parameters: [DIRECTIONS],
    doc: "Lets the mover take any one enemy piece that is not part of a mill.",
    body: `(move Remove (forEach ${ENEMY_SITES} if:(not (is Line 3 #1 through:(site)))))`,
    example: { lud: '("RemoveAnyEnemyPieceNotInLine3" Orthogonal)' },
  },
  {
    name: "CustodialCapture",
    parameters: [DIRECTIONS, RUN_LENGTH, THEN],
    doc: "Captures the enemies sandwiched between the piece that just moved and a friend.",
    body: `(custodial ${LANDING} #1 ${victims("#2", ENEMY_BETWEEN)} ${TO_FRIEND} #3)`,
    example: { lud: '("CustodialCapture" Orthogonal (max 1))' },
  },
  {
    name: "CustodialCapturePieceType",
    parameters: ["name of the victims", DIRECTIONS, RUN_LENGTH, THEN],
    doc: "Captures by sandwiching, but only one kind of the next player's pieces.",
    body: `(custodial ${LANDING} #2 ${victims("#3", pieceAt("#1", "Next", "(between)"))} ${TO_FRIEND} #4)`,
    example: { lud: '("CustodialCapturePieceType" "Pawn" Orthogonal (max 1))' },
  },
  {
    name: "InterveneCapture",
    parameters: [DIRECTIONS, THEN],
    doc: "Captures two enemies when the last move landed right between them.",
    body: `(intervene ${LANDING} #1 ${TO_ENEMY} #2)`,
    example: { lud: '("InterveneCapture" Orthogonal)' },
  },
  {
    name: "EncloseCapture",
    parameters: [DIRECTIONS, THEN],
    doc: "Captures the enemy groups whose last liberty was just filled, as in Go.",
    body: `(enclose ${LANDING} #1 ${victims("", ENEMY_BETWEEN)} #2)`,
    example: { lud: '("EncloseCapture" Orthogonal)' },
  },
  {
    name: "SurroundCapture",
    parameters: ["optional relation", "optional range, which has no effect", THEN],
    doc: "Captures the enemies beside the last move that now have friends of the mover all around.",
    body: `(surround ${LANDING} #1 ${victims("#2", ENEMY_BETWEEN)} ${TO_FRIEND} #3)`,
    example: { lud: '("SurroundCapture" Orthogonal)' },
  },
  {
    name: "HittingCapture",
    parameters: ["site to send it to"],
    doc: "The (apply ...) of a destination that sends away an enemy found there.",
    body: `(apply if:${enemyAt("(to)")} (fromTo (from (to)) (to #1)))`,
    example: { lud: '("HittingCapture" (handSite Next))' },
  },
  {
    name: "HittingStackCapture",
    parameters: ["site to send them to"],
    doc: "The (apply ...) of a destination that sends away a whole stack topped by an enemy.",
    body: `(apply (if ${enemyAt("(to)")} (forEach Level (to) FromTop (fromTo (from (to) level:(level)) (to #1)))))`,
    example: { lud: '("HittingStackCapture" (handSite (who at:(to) level:(level))))' },
  },
];
