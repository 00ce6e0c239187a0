/** The ludemes as the reference's pages group them. */
import type { Ludeme } from "../../../../src/ludemes/declaration.js";
import { LUDEME_FAMILIES, LUDEMES } from "../../../../src/ludemes/registry.js";
import { typeMeanings } from "../../../../src/tooling/reference/entries.js";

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

export const firstSentence = (doc: string) => /^(?:`[^`]*`|[^`])*?\.(?= |$)/.exec(doc)?.[0] ?? doc;
