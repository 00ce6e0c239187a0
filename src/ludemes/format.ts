import type { Ludeme } from "./declaration.js";
import type { Type } from "./signature.js";

/** Sets of words up to this size are spelled out. */
const FEW_WORDS = 3;

/** A type as the reference writes it: `<int>`, `{<int>}` for a list, and `|` between alternatives. */
export function formatType(type: Type): string {
  switch (type.kind) {
    case "words":
      return type.words.length <= FEW_WORDS ? type.words.join("|") : `<${type.name}>`;
    case "category":
    case "literal":
      return `<${type.name}>`;
    case "list":
      return `{${formatType(type.of)}}`;
    case "anyOf":
      return [...new Set(type.options.map(formatType))].join("|");
    case "mapped":
      return formatType(type.of);
  }
}

/** How a ludeme is written, as in `(is Empty [<siteType>] <int>)`. Square brackets mark what may be left out. */
export function formatSignature({ name, params }: Ludeme): string {
  const slots = Object.entries(params).map(([key, { label, type, optional }]) => {
    const slot = `${label ? `${label === true ? key : label}:` : ""}${formatType(type)}`;
    return optional ? `[${slot}]` : slot;
  });
  return `(${[name, ...slots].join(" ")})`;
}
