import { constant, DIRECTIONS, type StandardDefine, THEN, THEN_ON_CAPTURE } from "./define.js";
import { friendAt, OWN_STACK_TO_EMPTY, slideCapture, TO_EMPTY, TO_ENEMY, toEmptyOrEnemy } from "./phrases.js";

const stepToEmpty = (direction: string, way: string) =>
  constant(`Step${direction}ToEmpty`, `Steps ${way} to a vacant site.`, `(move Step ${direction} ${TO_EMPTY})`);

export const STEPS: readonly StandardDefine[] = [
  {
    name: "StepToEmpty",
    parameters: [DIRECTIONS, THEN],
    doc: "Steps to a vacant neighbouring site.",
    body: `(move Step #1 ${TO_EMPTY} #2)`,
    example: { lud: '("StepToEmpty" (directions {FL FR}))' },
  },
  stepToEmpty("Forward", "straight ahead"),
  stepToEmpty("Forwards", "ahead, straight or aslant,"),
  stepToEmpty("Backward", "straight back"),
  stepToEmpty("Orthogonal", "orthogonally"),
  stepToEmpty("Diagonal", "diagonally"),
  stepToEmpty("Rotational", "around, towards or away from the centre of a round board"),
  {
    name: "StepStackToEmpty",
    parameters: [DIRECTIONS, THEN],
    doc: "Steps a whole stack that the mover tops to a vacant site.",
    body: `(move Step #1 ${OWN_STACK_TO_EMPTY} stack:True #2)`,
    example: { lud: '("StepStackToEmpty" Diagonal)' },
  },
  {
    name: "StepToEnemy",
    parameters: [DIRECTIONS, THEN],
    doc: "Captures a neighbouring enemy by taking its place.",
    body: `(move Step #1 ${TO_ENEMY} #2)`,
    example: { lud: '("StepToEnemy" (directions {FL FR}))' },
  },
  {
    name: "StepToNotFriend",
    parameters: [DIRECTIONS, THEN],
    doc: "Steps anywhere but onto a friend, and captures whatever stands there.",
    body: `(move Step #1 (to if:(not ${friendAt("(to)")}) (apply (remove (to)))) #2)`,
    example: { lud: '("StepToNotFriend" Orthogonal)' },
  },
  {
    name: "DoubleStepForwardToEmpty",
    parameters: [THEN],
    doc: "Advances two sites over vacant ground, from any row.",
    body: `(move Slide Forward (between (exact 2) if:(is Empty (between))) ${TO_EMPTY} #1)`,
    example: { lud: '("DoubleStepForwardToEmpty" (then (set Pending)))' },
  },
  {
    name: "SlideCapture",
    parameters: [DIRECTIONS, "optional (between ...)", THEN_ON_CAPTURE, THEN],
    doc: "Slides over vacant sites, and may capture the enemy that bars the way.",
    body: slideCapture("#1 #2", "#3", "#4"),
    example: { lud: '("SlideCapture" Diagonal (between (max 3)))' },
  },
  {
    name: "LeapToEmpty",
    parameters: ["walk", THEN],
    doc: "Leaps to a vacant site at the end of a walk.",
    body: `(move Leap #1 ${TO_EMPTY} #2)`,
    example: { lud: '("LeapToEmpty" "KnightWalk")' },
  },
  {
    name: "LeapCapture",
    parameters: ["walk", THEN_ON_CAPTURE, THEN],
    doc: "Leaps to the end of a walk unless a friend is there, and captures an enemy that is.",
    body: `(move Leap #1 ${toEmptyOrEnemy("#2")} #3)`,
    example: { lud: '("LeapCapture" "KnightWalk")' },
  },
];
