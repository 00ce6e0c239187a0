/** The ways to colour records. Each colour is of middle lightness, to show on light and on dark land. */
import { EVIDENCE_TYPES } from "../../../src/catalogue/index.js";
import type { Find } from "./records.js";

export interface Band {
  readonly label: string;
  readonly colour: string;
}

export interface Colouring {
  readonly label: string;
  readonly bands: readonly Band[];
  bandOf(find: Find): Band;
}

const GREY = "#918a80";
const OF_TYPES = ["#8a5a3c", "#c8562d", "#dfa626", "#3572b8", "#62b0d9", "#2f9468", "#8659b5", "#d27fb0", "#98ad33"];

/** `steps` hold the least value of each band, in rising order. */
function graded(
  label: string,
  measure: (find: Find) => number | undefined,
  none: string,
  steps: [number, string, string][],
): Colouring {
  const bands = steps.map(([least, label, colour]) => ({ least, label, colour }));
  const rest = { label: none, colour: GREY };
  const bandOf = (find: Find) => bands.findLast(({ least }) => (measure(find) ?? Number.NaN) >= least) ?? rest;
  return { label, bands: [...bands, rest], bandOf };
}

const types = [...EVIDENCE_TYPES, "Origin sentence"].map((label, i) => ({ label, colour: OF_TYPES[i] ?? GREY }));

/** By their names in the page's address. */
export const COLOURINGS: ReadonlyMap<string, Colouring> = new Map([
  ["", { label: "Type", bands: types, bandOf: ({ type }) => types.find(({ label }) => label === type) ?? types[0] }],
  [
    "date",
    graded("Earliest date", ({ from, to }) => from ?? to, "Undated", [
      [-Infinity, "Before 2000 BCE", "#6a3d9a"],
      [-2000, "2000 to 1001 BCE", "#3f62b8"],
      [-1000, "1000 to 1 BCE", "#2a9bb0"],
      [1, "1 to 999", "#4ba85c"],
      [1000, "1000 to 1499", "#c4bb2e"],
      [1500, "1500 to 1899", "#e68f2a"],
      [1900, "From 1900", "#cc4430"],
    ]),
  ],
  [
    "confidence",
    graded("Confidence", ({ confidence }) => confidence, "Not stated", [
      [0, "Under 50%", "#cc4430"],
      [50, "50 to 74%", "#e6a52a"],
      [75, "75 to 99%", "#6dbbd6"],
      [100, "100%", "#3568b0"],
    ]),
  ],
]);

/** The bands that some of `finds` are in, with how many. */
export function sharesOf(finds: Iterable<Find>, { bands, bandOf }: Colouring): (Band & { count: number })[] {
  const counts = new Map<Band, number>();
  for (const find of finds) counts.set(bandOf(find), (counts.get(bandOf(find)) ?? 0) + 1);
  return bands.map((band) => ({ ...band, count: counts.get(band) ?? 0 })).filter(({ count }) => count > 0);
}
