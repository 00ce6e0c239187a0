import { constant, type StandardDefine } from "./define.js";

/** The game itself must define "Columns". */
const across = (upwards: string, distance: string) => `(if ${upwards} (+ #1 ${distance}) (- #1 ${distance}))`;

export const VALUES: readonly StandardDefine[] = [
  {
    name: "NextSiteOnTrack",
    parameters: ["number of steps", "optional from: site", "optional track name, role or (player ...)"],
    doc: "Where a piece arrives after so many steps along a track: a site, End or Off.",
    body: "(trackSite Move #2 #3 steps:#1)",
    example: { lud: '("NextSiteOnTrack" 3 from:(last To))' },
  },
  {
    name: "LastDirection",
    parameters: ["site type"],
    doc: "The way in which the last move went.",
    body: "(directions #1 from:(last From) to:(last To))",
    example: { lud: '("LastDirection" Cell)' },
  },
  {
    name: "LastDistance",
    parameters: ["optional relation"],
    doc: "How many steps the last move covered.",
    body: "(count Steps #1 (last From) (last To))",
    example: { lud: '("LastDistance" Orthogonal)' },
  },
  {
    name: "OccupiedNbors",
    parameters: ["site", "owner"],
    doc: "How many sites next to a site are held by a player.",
    body: "(count Sites in:(intersection (sites Around #1) (sites Occupied by:#2)))",
    example: { lud: '("OccupiedNbors" (last To) Mover)' },
  },
  constant(
    "LastHoleSowed",
    "The region made of the hole that received the last seed.",
    "(sites {(last To afterConsequence:True)})",
  ),
  {
    name: "OppositePit",
    parameters: ["site"],
    doc: 'The hole one row further from the mover. The game must define "Columns".',
    body: across("(is Mover P1)", '"Columns"'),
    example: { lud: '("OppositePit" 14)' },
  },
  {
    name: "OppositeOuterPit",
    parameters: ["site"],
    doc: 'The hole two rows further from the mover. The game must define "Columns".',
    body: across("(is Mover P1)", '(* 2 "Columns")'),
    example: { lud: '("OppositeOuterPit" 14)' },
  },
  {
    name: "OppositePitTwoRows",
    parameters: ["site"],
    doc: 'The facing hole on a board of two rows, whoever moves. The game must define "Columns".',
    body: across("(is In #1 (sites Bottom))", '"Columns"'),
    example: { lud: '("OppositePitTwoRows" 14)' },
  },
];
