/** The ludemes as the reference's pages group them. */
import type { Ludeme } from "../../ludemes/index.js";
import { formatSignature, LUDEME_FAMILIES, LUDEMES } from "../../ludemes/index.js";
import { typeMeanings } from "./entries.js";

export type Named = readonly (readonly [name: string, ludemes: readonly Ludeme[]])[];

function grouped(ludemes: readonly Ludeme[], keyOf: (ludeme: Ludeme) => string): Named {
  const keys = [...new Set(ludemes.map(keyOf))].sort();
  return keys.map((key) => [key, ludemes.filter((ludeme) => keyOf(ludeme) === key)]);
}

export const byName = (ludemes: readonly Ludeme[]) => grouped(ludemes, ({ name }) => name);

export const HEADS = grouped(LUDEMES, ({ name }) => name.split(" ")[0]);

export const FAMILIES = Object.entries(LUDEME_FAMILIES).map(([family, ludemes]) => ({
  family,
  named: byName(ludemes),
}));

export const TYPES = new Map(typeMeanings());

/** The ludemes that give a value of a type. */
export const giversOf = (type: string): Named => byName(LUDEMES.filter(({ returns }) => returns.name === type));

/** A signature with its result, split so that every second part is the name of a type. */
export const signatureParts = (ludeme: Ludeme): string[] =>
  `${formatSignature(ludeme)} → <${ludeme.returns.name}>`.split(/(<\w[\w ]*>)/);

export const firstSentence = (doc: string) => /^(?:`[^`]*`|[^`])*?\.(?= |$)/.exec(doc)?.[0] ?? doc;
