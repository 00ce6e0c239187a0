/** How a move is written, by the host and by a standalone module alike. */
import type { Site } from "./sites.js";

/** The parts of a move that the stem of its notation spells out. */
export interface MoveParts {
  /** `move`, `add`, `promote`, `remove`, `select`, `pass`, `swap`, or another such as `vote`. `other` marks no choice. */
  readonly kind: string;
  readonly from?: Site;
  readonly to?: Site;
  readonly piece?: string;
  /** What else was chosen, such as the text of a vote. */
  readonly detail?: string | number;
}

/** The fields of a move that its notation may spell out, as in `A1-h3:count=3`, in the order in which they are tried. */
export const QUALIFIERS = ["track", "pips", "count", "level", "toLevel", "state", "rotation", "value", "dice"] as const;
export type Qualifier = (typeof QUALIFIERS)[number];

/** What comes before a qualifier, between its name and its value, between dice, and before the number of a copy. */
export const SIGNS = { qualifier: ":", value: "=", die: "+", copy: "#" } as const;

export const withCopy = (notation: string, copy: number): string => `${notation}${SIGNS.copy}${copy}`;

/** Without the characters that part a notation, or a list of them. */
export const inQualifier = (text: string): string => text.replace(/[\s\p{Cc}:#,]/gu, "_") || "_";

export const inNotation = (text: string): string => text.replace(/[\s\p{Cc}]/gu, "_");

export function notate({ kind, from, to, piece, detail }: MoveParts): string {
  if (kind === "move") return `${from?.label}-${to?.label}`;
  if (kind === "add") return `${piece}@${to?.label}`;
  if (kind === "remove") return `x${to?.label}`;
  if (kind === "promote") return `${to?.label}=${piece}`;
  if (kind === "select") return to && to !== from ? `${from?.label}>${to.label}` : `${from?.label}`;
  return kind === "swap" ? kind : [kind, (to ?? from)?.label, detail].filter((part) => part !== undefined).join(":");
}

/** A move that brings a hidden piece into play. */
export const notateBlind = (parts: MoveParts): string =>
  notate({ ...parts, kind: parts.kind === "promote" ? "promote" : "add", piece: "?" });
