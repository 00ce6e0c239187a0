import { constant, DIRECTIONS, FROM, type StandardDefine, THEN } from "./define.js";
import { enemyAt, friendAt, OWN_STACK_TO_EMPTY, pieceAt, TO_EMPTY } from "./phrases.js";

const HURDLE_LENGTH = "optional range of the hurdle's length";

const ENEMY = enemyAt("(between)");

/** A piece that waits to be removed at the end of the turn cannot be jumped twice. */
const FRESH_ENEMY = `(and (not (is In (between) (sites ToClear))) ${ENEMY})`;

/** Room for any run-up and any landing. */
const flying = (length = "") => `before:(count Rows) ${length} after:(count Rows)`;

const taking = (hurdle: string, when = "") => `if:${hurdle} (apply (remove (between) ${when}))`;

const hop = (start: string, between: string, rest = "") =>
  `(move Hop ${start} (between ${between}) ${TO_EMPTY} ${rest})`;

const stackHop = (gaps: string) =>
  `(move Hop #1 #2 (between ${gaps} if:${ENEMY} (apply (fromTo (from (between)) (to)))) ${OWN_STACK_TO_EMPTY} stack:True #3)`;

const hopAlong = (direction: string) =>
  constant(
    `Hop${direction}Capture`,
    `Captures a neighbouring enemy by jumping it in any ${direction.toLowerCase()} direction.`,
    hop(direction, taking(ENEMY)),
  );

/** The first jump of a chain, and the later ones. Only the pair that names no direction has a fourth parameter. */
function chain(direction: string): StandardDefine[] {
  const name = `Hop${direction}SequenceCapture`;
  const jump = direction ? `${direction.toLowerCase()} jump` : "jump";
  const parameters = ["optional before: gap", "optional after: gap", "optional at: time of removal"];
  if (!direction) parameters.push("optional moves to apply when the chain ends");

  const onward = `(from (last To)) ${direction}`;
  const canGoOn = `(can Move (hop ${onward} (between #1 #2 if:${FRESH_ENEMY}) ${TO_EMPTY}))`;
  const then = `(then (if ${canGoOn} (moveAgain) ${direction ? "" : "#4"}))`;
  return [
    {
      name,
      parameters,
      doc: `Captures by one ${jump}, and keeps the turn if the piece can jump again.`,
      body: hop(direction, `#1 #2 ${taking(ENEMY, "#3")}`, then),
      example: { lud: `("${name}" ~ ~ at:EndOfTurn)` },
    },
    {
      name: `${name}Again`,
      parameters,
      doc: `Captures by one more ${jump} of the piece that just moved, and keeps the turn if yet another is open.`,
      body: hop(onward, `#1 #2 ${taking(FRESH_ENEMY, "#3")}`, then),
      example: { lud: `("${name}Again" ~ ~ at:EndOfTurn)` },
    },
  ];
}

export const HOPS: readonly StandardDefine[] = [
  {
    name: "HopCapture",
    parameters: [FROM, DIRECTIONS, THEN],
    doc: "Captures a neighbouring enemy by jumping to the vacant site behind it.",
    body: hop("#1 #2", taking(ENEMY), "#3"),
    example: { lud: '("HopCapture" (from) (directions {FL FR}))' },
  },
  hopAlong("Diagonal"),
  hopAlong("Orthogonal"),
  hopAlong("Rotational"),
  {
    name: "HopFriendCapture",
    parameters: [FROM, DIRECTIONS, THEN],
    doc: "Jumps a piece of the mover's own side and takes it off, as in peg solitaire.",
    body: hop("#1 #2", taking(friendAt("(between)")), "#3"),
    example: { lud: '("HopFriendCapture" (from) Orthogonal)' },
  },
  {
    name: "HopOnlyCounters",
    parameters: [FROM, DIRECTIONS, THEN],
    doc: 'Captures by a jump, but only a "Counter" of the next player: men cannot take kings.',
    body: hop("#1 #2", taking(pieceAt('"Counter"', "Next", "(between)")), "#3"),
    example: { lud: '("HopOnlyCounters" (from) Diagonal)' },
  },
  {
    name: "HopAllPiecesToEmpty",
    parameters: [FROM, DIRECTIONS, HURDLE_LENGTH, THEN],
    doc: "Jumps friend or foe and leaves it standing.",
    body: hop("#1 #2", "#3 if:(is Occupied (between))", "#4"),
    example: { lud: '("HopAllPiecesToEmpty" ~ ~ (range 1 2))' },
  },
  {
    name: "HopCaptureDistance",
    parameters: [FROM, DIRECTIONS, HURDLE_LENGTH, THEN],
    doc: "Captures like a flying king, with any run-up and any landing beyond the enemy.",
    body: hop("#1 #2", `${flying("#3")} ${taking(ENEMY)}`, "#4"),
    example: { lud: '("HopCaptureDistance" (from) Diagonal)' },
  },
  {
    name: "HopCaptureDistanceNotAlreadyHopped",
    parameters: [FROM, DIRECTIONS, THEN],
    doc: "Captures like a flying king, but never a piece that awaits removal.",
    body: hop("#1 #2", `${flying()} ${taking(FRESH_ENEMY)}`, "#3"),
    example: { lud: '("HopCaptureDistanceNotAlreadyHopped" (from (last To)) Diagonal)' },
  },
  {
    name: "HopInternationalDraughtsStyle",
    parameters: [FROM, THEN],
    doc: "Jumps an enemy diagonally. It stays until the turn ends, and cannot be jumped again.",
    body: hop("#1 Diagonal", taking(FRESH_ENEMY, "at:EndOfTurn"), "#2"),
    example: { lud: '("HopInternationalDraughtsStyle" (from (last To)))' },
  },
  {
    name: "HopStackEnemyCaptureTop",
    parameters: [FROM, DIRECTIONS, THEN],
    doc: "Jumps a stack over an enemy's, whose top piece becomes a prisoner beneath it.",
    body: stackHop(""),
    example: { lud: '("HopStackEnemyCaptureTop" (from) Diagonal)' },
  },
  {
    name: "HopStackEnemyCaptureTopDistance",
    parameters: [FROM, DIRECTIONS, THEN],
    doc: "Takes a prisoner by a stack's jump, with any run-up and any landing.",
    body: stackHop(flying()),
    example: { lud: '("HopStackEnemyCaptureTopDistance" (from) Diagonal)' },
  },
  ...["", "Diagonal", "Orthogonal", "Rotational"].flatMap(chain),
];
