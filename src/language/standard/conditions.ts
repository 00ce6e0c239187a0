import { constant, DIRECTIONS, type StandardDefine } from "./define.js";
import { enemyAt, friendAt, oneGroup, pieceAt, SAME_TURN, threatened } from "./phrases.js";

const LEVEL = "optional level: in the stack";

const HAND_EMPTY = "(all Sites (sites Hand #1) if:(= 0 (count Cell at:(site))))";

const LONE_PIECE = "(= 1 (size Stack at:#1))";

export const CONDITIONS: readonly StandardDefine[] = [
  {
    name: "IsEnemyAt",
    parameters: ["site", LEVEL],
    doc: "True when an opponent of the mover owns the piece on a site.",
    body: enemyAt("#1 #2"),
    example: { lud: '("IsEnemyAt" (last To))' },
  },
  {
    name: "IsFriendAt",
    parameters: ["site", LEVEL],
    doc: "True when the mover or a team-mate owns the piece on a site.",
    body: friendAt("#1 #2"),
    example: { lud: '("IsFriendAt" 14)' },
  },
  {
    name: "IsPieceAt",
    parameters: ["piece name", "its owner's role", "site", LEVEL],
    doc: "True when a site holds the named piece of the given owner.",
    body: pieceAt("#1", "#2", "#3 #4"),
    example: { lud: '("IsPieceAt" "Pawn" Mover (last To))' },
  },
  {
    name: "IsInCheck",
    parameters: ["piece name", "its owner's role", "optional at:, in: or attacking moves"],
    doc: "True when an opponent could capture the named piece.",
    body: threatened("#1", "#2", "#3"),
    example: { lud: '("IsInCheck" "King" Mover)' },
  },
  {
    name: "AllOwnedPiecesIn",
    parameters: ["region"],
    doc: "True unless the mover has a piece outside a region.",
    body: "(all Sites (sites Occupied by:Mover) if:(is In (site) #1))",
    example: { lud: '("AllOwnedPiecesIn" (sites Top))' },
  },
  {
    name: "HandEmpty",
    parameters: ["role or (player ...)"],
    doc: "True when a player has nothing left in hand, going by counts rather than stacks.",
    body: HAND_EMPTY,
    example: { lud: '("HandEmpty" Mover)' },
  },
  {
    name: "HandOccupied",
    parameters: ["role or (player ...)"],
    doc: "True when a player still has something in hand, going by counts rather than stacks.",
    body: `(not ${HAND_EMPTY})`,
    example: { lud: '("HandOccupied" Mover)' },
  },
  constant(
    "NoPieceOnBoard",
    "True when the board is bare, going by counts rather than stacks.",
    "(all Sites (sites Board) if:(= 0 (count at:(site))))",
  ),
  {
    name: "NoSites",
    parameters: ["region"],
    doc: "True when a region contains no site.",
    body: "(= 0 (count Sites in:#1))",
    example: { lud: '("NoSites" (sites Empty))' },
  },
  {
    name: "HasFreedom",
    parameters: [DIRECTIONS],
    doc: "True when the group that the last move joined touches an empty site.",
    body: "(< 0 (count Liberties #1))",
    example: { lud: '("HasFreedom" Orthogonal)' },
  },
  {
    name: "IsSingleGroup",
    parameters: ["owner", DIRECTIONS],
    doc: "True when a player has pieces and all of them are connected.",
    body: oneGroup("#1", "#2"),
    example: { lud: '("IsSingleGroup" Mover Orthogonal)' },
  },
  {
    name: "IsEmptyAndNotVisited",
    parameters: ["site"],
    doc: "True for a vacant site that no move of this turn has touched.",
    body: "(and (is Empty #1) (not (is Visited #1)))",
    example: { lud: '("IsEmptyAndNotVisited" 14)' },
  },
  {
    name: "IsPhaseZero",
    parameters: ["site"],
    doc: "True for a site of the first colour in the board's chequering.",
    body: "(= 0 (phase of:#1))",
    example: { lud: '("IsPhaseZero" 14)' },
  },
  {
    name: "IsPhaseOne",
    parameters: ["site"],
    doc: "True for a site of the second colour in the board's chequering.",
    body: "(= 1 (phase of:#1))",
    example: { lud: '("IsPhaseOne" 14)' },
  },
  {
    name: "IsSingletonStack",
    parameters: ["site"],
    doc: "True when a piece stands alone on a site.",
    body: LONE_PIECE,
    example: { lud: '("IsSingletonStack" 14)' },
  },
  {
    name: "IsEmptyOrSingletonStack",
    parameters: ["site"],
    doc: "True when no piece on a site rests on another.",
    body: "(= 0 (topLevel at:#1))",
    example: { lud: '("IsEmptyOrSingletonStack" 14)' },
  },
  {
    name: "IsTopLevel",
    parameters: ["site"],
    doc: "True when nothing on a site lies above the current level.",
    body: "(= (level) (topLevel at:#1))",
    example: { lud: '("IsTopLevel" 14)' },
  },
  {
    name: "NoEnemyOrOnlyOne",
    parameters: ["site"],
    doc: "True unless an opponent tops a pile of two or more on a site.",
    body: `(or (not ${enemyAt("#1")}) ${LONE_PIECE})`,
    example: { lud: '("NoEnemyOrOnlyOne" (last To))' },
  },
  {
    name: "IsEndTrack",
    parameters: ["site"],
    doc: "True for End, the place one step past a track's last site.",
    body: "(= #1 End)",
    example: { lud: '("IsEndTrack" (trackSite Move from:35 steps:1))' },
  },
  {
    name: "IsNotEndTrack",
    parameters: ["site"],
    doc: "True for any site but End.",
    body: "(!= #1 End)",
    example: { lud: '("IsNotEndTrack" (trackSite Move from:35 steps:1))' },
  },
  {
    name: "IsOffBoard",
    parameters: ["site"],
    doc: "True for Off, the answer when there is no such site.",
    body: "(= #1 Off)",
    example: { lud: '("IsOffBoard" (where "King" Next))' },
  },
  {
    name: "IsNotOffBoard",
    parameters: ["site"],
    doc: "True for any site but Off.",
    body: "(!= #1 Off)",
    example: { lud: '("IsNotOffBoard" (where "King" Next))' },
  },
  constant("DieNotUsed", "True inside (forEach Die ...) while the current die has pips to spend.", "(!= 0 (pips))"),
  constant("SameTurn", "True when the mover also made the previous move.", SAME_TURN),
  constant("NewTurn", "True at the first move of a turn.", `(not ${SAME_TURN})`),
];
