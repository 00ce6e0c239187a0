import type { StandardDefine } from "./define.js";

const ROWS = "number of rows for each side";

const band = (side: string) => `(expand (sites ${side}) steps:(- #1 1))`;

function chequeredStart(skippedPhase: number): string {
  const fill = (piece: string, side: string) =>
    `(place "${piece}" (difference ${band(side)} (sites Phase ${skippedPhase})))`;
  return `(start {${fill("Counter1", "Bottom")} ${fill("Counter2", "Top")}})`;
}

const half = (comparison: string) => `(forEach (sites Board) if:(${comparison} (site) (centrePoint)))`;

export const STARTS: readonly StandardDefine[] = [
  {
    name: "BottomTopSetup",
    parameters: [ROWS, "piece for the bottom rows", "piece for the top rows"],
    doc: "Starts with two armies that fill the rows nearest to each player.",
    body: `(start {(place #2 ${band("Bottom")}) (place #3 ${band("Top")})})`,
    example: { lud: '("BottomTopSetup" 2 "Pawn1" "Pawn2")' },
  },
  {
    name: "BlackCellsSetup",
    parameters: [ROWS],
    doc: 'Starts with each player\'s "Counter" on the dark squares of their nearest rows.',
    body: chequeredStart(1),
    example: { lud: '("BlackCellsSetup" 3)' },
  },
  {
    name: "WhiteCellsSetup",
    parameters: [ROWS],
    doc: 'Starts with each player\'s "Counter" on the light squares of their nearest rows.',
    body: chequeredStart(0),
    example: { lud: '("WhiteCellsSetup" 3)' },
  },
  {
    name: "BeforeAfterCentreSetup",
    parameters: ["piece for the lower half", "piece for the upper half"],
    doc: "Starts with the board full but for its centre, as in Alquerque.",
    body: `(start {(place #1 ${half("<")}) (place #2 ${half(">")})})`,
    example: { lud: '("BeforeAfterCentreSetup" "Marker1" "Marker2")' },
  },
];
