/** What hiding one aspect of a piece does to the others. */
import type { HIDINGS } from "./abi.js";
import type { Equipment } from "./equipment.js";

export type Hiding = (typeof HIDINGS)[number];

/** The name under which the suit that is trumps is among the variables. */
export const TRUMP_SUIT = "trump suit";

/** The name of each kind of piece without its owner. */
export const stemsOf = ({ pieces }: Equipment): string[] =>
  pieces.map(({ name, owner }) => name.replace(new RegExp(`${owner}$`), ""));

/** For each kind of piece, the first that has its name apart from the owner. */
export const namesakesOf = (equipment: Equipment): number[] =>
  stemsOf(equipment).map((stem, _, stems) => stems.indexOf(stem, 1));

/**
 * For each aspect of a piece, the others that hide it too. Marks often go with the kind of a piece, as a rank does, and so
 * does the size of a pile.
 */
export function veilsOf(counted: boolean): Readonly<Record<Hiding, readonly Hiding[]>> {
  const identity = ["hiddenWhat", "hiddenWho"] as const;
  return {
    ...{ hidden: [], hiddenWhat: [], hiddenWho: [], hiddenCount: counted ? ["hiddenWhat"] : [] },
    ...{ hiddenState: identity, hiddenRotation: identity, hiddenValue: identity },
  };
}
