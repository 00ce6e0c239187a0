import { constant, DIRECTIONS, type StandardDefine } from "./define.js";
import { oneGroup, threatened } from "./phrases.js";

const rule = (condition: string, result: string) => `(if ${condition} (result ${result}))`;

const BLOCKED_LOSES = rule("(no Moves Next)", "Next Loss");

const FEW_PIECES_LOSES = rule("(<= (count Pieces #1) #2)", "#1 Loss");

const IN_CHECK = threatened("#1", "Next");

/** Two rules for a hunt: the quarry loses when trapped, and the hunters when all are taken. */
const hunt = (quarry: string, hunters: string) =>
  constant(
    `NoMoves${quarry}NoPieces${hunters}`,
    `Two rules: ${hunters} wins by blocking ${quarry}, and ${quarry} by capturing all of ${hunters}'s pieces.`,
    `{${rule(`(no Moves ${quarry})`, `${hunters} Win`)} ${rule(`(no Pieces ${hunters})`, `${quarry} Win`)}}`,
  );

const piecesOwnedBy = (role: string) => `(score ${role} ("PiecesOwnedBy" ${role}))`;

export const ENDINGS: readonly StandardDefine[] = [
  constant(
    "BlockWin",
    "The mover wins by leaving the next player without a move.",
    rule("(no Moves Next)", "Mover Win"),
  ),
  constant("MisereBlockWin", "A player who is forced to pass wins.", rule("(no Moves Mover)", "Mover Win")),
  {
    name: "NoMoves",
    parameters: ["result type"],
    doc: "Gives a result to the next player when they have no move.",
    body: rule("(no Moves Next)", "Next #1"),
    example: { lud: '("NoMoves" Loss)' },
  },
  {
    name: "DrawIfNoMoves",
    parameters: ["role"],
    doc: "Draws the game when a player has no move.",
    body: rule("(no Moves #1)", "Mover Draw"),
    example: { lud: '("DrawIfNoMoves" Next)' },
  },
  constant(
    "ForEachPlayerNoMovesLoss",
    "Whoever has been forced to pass loses.",
    "(forEach Player if:(no Moves Player) (result Player Loss))",
  ),
  constant(
    "ForEachNonMoverNoMovesLoss",
    "Whoever, other than the mover, has been forced to pass loses.",
    "(forEach NonMover if:(no Moves Player) (result Player Loss))",
  ),
  constant(
    "ForEachPlayerNoPiecesLoss",
    "Whoever runs out of pieces loses.",
    "(forEach Player if:(no Pieces Player) (result Player Loss))",
  ),
  {
    name: "CaptureAll",
    parameters: ["role of the victim"],
    doc: "A player loses with their last piece.",
    body: rule("(no Pieces #1)", "#1 Loss"),
    example: { lud: '("CaptureAll" Next)' },
  },
  constant(
    "CaptureAllTeam",
    "The mover's team wins once its opponents have no piece left.",
    rule("(no Pieces Enemy)", "TeamMover Win"),
  ),
  {
    name: "HavingLessPiecesLoss",
    parameters: ["role", "number of pieces"],
    doc: "A player loses when reduced to so many pieces, or fewer.",
    body: FEW_PIECES_LOSES,
    example: { lud: '("HavingLessPiecesLoss" Next 2)' },
  },
  constant("EscapeWin", "The mover wins by bearing off their last piece.", rule("(no Pieces Mover)", "Mover Win")),
  constant(
    "EscapeTeamWin",
    "The mover's team wins by bearing off its last piece.",
    rule("(no Pieces TeamMover)", "TeamMover Win"),
  ),
  hunt("P1", "P2"),
  hunt("P2", "P1"),
  {
    name: "NoMovesLossAndLessNumPiecesPlayerLoss",
    parameters: ["role", "number of pieces"],
    doc: "Two rules: a blocked player loses, and so does the given one when reduced to so many pieces.",
    body: `{${BLOCKED_LOSES} ${FEW_PIECES_LOSES}}`,
    example: { lud: '("NoMovesLossAndLessNumPiecesPlayerLoss" P1 4)' },
  },
  {
    name: "NoMovesLossAndNoPiecesPlayerLoss",
    parameters: ["role"],
    doc: "Two rules: a blocked player loses, and the given one wins (not loses) on running out of pieces.",
    body: `{${BLOCKED_LOSES} ${rule("(no Pieces #1)", "#1 Win")}}`,
    example: { lud: '("NoMovesLossAndNoPiecesPlayerLoss" P1)' },
  },
  {
    name: "Checkmate",
    parameters: ["name of the royal piece"],
    doc: "The mover wins when the next player is in check and no piece can move to end it.",
    body: rule(
      `(and ${IN_CHECK} (not (can Move (do (forEach Piece Next) ifAfterwards:(not ${IN_CHECK})))))`,
      "Mover Win",
    ),
    example: { lud: '("Checkmate" "King")' },
  },
  {
    name: "Line3Win",
    parameters: ["optional direction or role"],
    doc: "The mover wins by making three in a row.",
    body: rule("(is Line 3 #1)", "Mover Win"),
    example: { lud: '("Line3Win" Orthogonal)' },
  },
  {
    name: "SingleGroupWin",
    parameters: ["role", DIRECTIONS],
    doc: "A player wins once all their pieces are connected.",
    body: rule(oneGroup("#1", "#2"), "#1 Win"),
    example: { lud: '("SingleGroupWin" Mover Orthogonal)' },
  },
  {
    name: "ReachWin",
    parameters: ["region", "role of the winner"],
    doc: "A player wins when any move ends in a region.",
    body: rule("(is In (last To) #1)", "#2 Win"),
    example: { lud: '("ReachWin" (sites Mover) Mover)' },
  },
  {
    name: "PieceTypeReachWin",
    parameters: ["piece name with its owner's number", "region", "role of the winner"],
    doc: "A player wins when a piece of one kind stands in a region.",
    body: rule("(is Within (id #1) in:#2)", "#3 Win"),
    example: { lud: '("PieceTypeReachWin" "King1" (sites Corners) P1)' },
  },
  {
    name: "FillWin",
    parameters: ["region"],
    doc: "The mover wins by filling a region, with no piece left outside it.",
    body: rule("(= (sites Occupied by:Mover) #1)", "Mover Win"),
    example: { lud: '("FillWin" (sites Top))' },
  },
  {
    name: "MancalaByScoreWhen",
    parameters: ["condition"],
    doc: 'Ends a game of two by comparing what each owns. The game must define "PiecesOwnedBy".',
    body: `(if #1 (byScore {${piecesOwnedBy("P1")} ${piecesOwnedBy("P2")}}))`,
    example: { lud: '("MancalaByScoreWhen" (no Moves Mover))' },
  },
];
