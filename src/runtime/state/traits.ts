/** What the state holds of each piece. */

/** Each holds the mask of the players from whom something is hidden. */
export const HIDINGS = [
  "hidden",
  "hiddenWhat",
  "hiddenWho",
  "hiddenCount",
  "hiddenState",
  "hiddenRotation",
  "hiddenValue",
] as const;
/** What travels with a piece, beside what it is and whose. */
export const TRAITS = ["state", "rotation", "value", ...HIDINGS] as const;
export type Trait = (typeof TRAITS)[number];
export type Attribute = "what" | "who" | Trait;
/** The traits that the rules give a piece as numbers. */
export const MARKS = ["state", "rotation", "value"] as const;
