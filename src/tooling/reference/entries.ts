/** What the reference says, whatever it is printed as. Prose here is Markdown with nothing but code spans. */
import type { Example, Type } from "../../ludemes/index.js";
import { LUDEMES } from "../../ludemes/index.js";

export const code = (text: string) => (text === "" ? "nothing" : `\`${text.replace(/\s+/g, " ")}\``);
export const SIGNATURE_NOTE =
  "In a signature, square brackets mark what may be left out, braces a list, and `|` alternatives. Arguments keep their order, labelled ones too.";

export const EXAMPLES_NOTE =
  'Every example runs as a test. Its game has two players, `(board (square 4))`, `(piece "Disc" Each)` and the play rule `(move Add (to (sites Empty)))`, unless the example gives other parts; `#` marks its own place in them. Where it shows something else and has no such place, it runs first: as a start rule, or as the consequence of a pass.';

export const DEFINES_NOTE =
  "Any file may call these by their quoted names, and a define of its own with the same name comes first. An argument that is left out, or given as `~`, pastes nothing.";

/** How an example's game differs from the usual one, as phrases. */
export function exampleSetting({ given = {}, after, shows }: Example): string[] {
  const parts = Object.entries(given).map(([part, text]) => `${part} ${code(text)}`);
  return [
    parts.length > 0 && `with ${parts.join(", ")}`,
    after && `after ${code(after)}`,
    shows && `showing ${code(shows)}`,
  ].filter((phrase): phrase is string => Boolean(phrase));
}

/** What each name in angle brackets stands for, in order of name. */
export function typeMeanings(): [name: string, meaning: string][] {
  const meanings = new Map<string, string>();
  const visit = (type: Type): void => {
    if (type.kind === "category") meanings.set(type.name, type.doc);
    else if (type.kind === "words" && type.words.length > 3) meanings.set(type.name, type.words.join(", "));
    else if (type.kind === "anyOf") type.options.forEach(visit);
    else if (type.kind === "list" || type.kind === "mapped") visit(type.of);
  };
  for (const { returns, params } of LUDEMES)
    for (const type of [returns, ...Object.values(params).map((param) => param.type)]) visit(type);
  return [...meanings].sort(([a], [b]) => (a < b ? -1 : 1));
}
