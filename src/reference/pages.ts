/** The reference as Markdown, made from the declarations of the ludemes and the standard defines. */
import { STANDARD_DEFINES, type StandardDefine } from "../language/index.js";
import type { Ludeme } from "../ludemes/declaration.js";
import type { Example } from "../ludemes/example.js";
import { formatSignature } from "../ludemes/format.js";
import { LUDEME_FAMILIES, LUDEMES } from "../ludemes/registry.js";
import type { Type } from "../ludemes/signature.js";
import { LAST_MOVE, SAMPLE, tryDefine } from "./defines.js";

const NOTICE = "<!-- Made by `npm run reference`. Edit the declarations, not this file. -->";

const code = (text: string) => (text === "" ? "nothing" : `\`${text.replace(/\s+/g, " ")}\``);
const page = (title: string, ...parts: string[]) => `${[NOTICE, `# ${title}`, ...parts].join("\n\n")}\n`;
const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

function exampleLine({ lud, gives, given = {}, after, shows }: Example): string {
  const parts = Object.entries(given).map(([part, text]) => `${part} ${code(text)}`);
  const setting = [
    parts.length > 0 && `with ${parts.join(", ")}`,
    after && `after ${code(after)}`,
    shows && `showing ${code(shows)}`,
  ];
  return `- ${[code(lud), ...setting.filter(Boolean)].join(", ")} gives ${code(gives)}.`;
}

function entry(ludeme: Ludeme): string {
  const { name, returns, doc, aliases, examples } = ludeme;
  const also = aliases?.length ? ` Also written ${aliases.map(code).join(" or ")}.` : "";
  const signature = `\`\`\`text\n${formatSignature(ludeme)} → <${returns.name}>\n\`\`\``;
  return [`## ${code(name)}`, signature, doc + also, examples.map(exampleLine).join("\n")].filter(Boolean).join("\n\n");
}

function defineEntry(define: StandardDefine): string {
  const { caption, gives } = tryDefine(define);
  const parameters = define.parameters.map((text, i) => `- ${code(`#${i + 1}`)}: ${text}`);
  return [
    `## ${code(define.name)}`,
    define.doc,
    [...parameters, `- Example: ${code(define.example.lud)}. ${caption}: ${code(gives)}.`].join("\n"),
  ].join("\n\n");
}

/** What each name in angle brackets stands for. */
function glossary(): string {
  const meanings = new Map<string, string>();
  const visit = (type: Type): void => {
    if (type.kind === "category") meanings.set(type.name, type.doc);
    else if (type.kind === "words" && type.words.length > 3) meanings.set(type.name, type.words.join(", "));
    else if (type.kind === "anyOf") type.options.forEach(visit);
    else if (type.kind === "list" || type.kind === "mapped") visit(type.of);
  };
  for (const { returns, params } of LUDEMES)
    for (const type of [returns, ...Object.values(params).map((param) => param.type)]) visit(type);
  const rows = [...meanings]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, meaning]) => `| ${code(`<${name}>`)} | ${meaning} |`);
  return ["| Type | Meaning |", "| --- | --- |", ...rows].join("\n");
}

function indexPage(): string {
  const families = Object.entries(LUDEME_FAMILIES).map(([family, ludemes]) => {
    const names = [...new Set(ludemes.map(({ name }) => name))].sort();
    return `| [${capital(family)}](${family}.md) | ${names.map(code).join(", ")} |`;
  });
  return page(
    "The language",
    "Every ludeme, by family, and the [standard defines](defines.md). In a signature, square brackets mark what may be left out, braces a list, and `|` alternatives. Arguments keep their order, labelled ones too.",
    ["| Family | Ludemes |", "| --- | --- |", ...families].join("\n"),
    "## Examples",
    'Every example runs as a test. Its game has two players, `(board (square 4))`, `(piece "Disc" Each)` and the play rule `(move Add (to (sites Empty)))`, unless the example gives other parts; `#` marks its own place in them. Where it shows something else and has no such place, it runs first: as a start rule, or as the consequence of a pass. `legal` is the legal moves, in [notation](../cli.md#notation).',
    "## Types",
    glossary(),
  );
}

/** By file name. */
export function referencePages(): Record<string, string> {
  const byName = (a: Ludeme, b: Ludeme) => (a.name < b.name ? -1 : Number(a.name > b.name));
  const families = Object.entries(LUDEME_FAMILIES).map(([family, ludemes]) => [
    `${family}.md`,
    page(capital(family), ...ludemes.toSorted(byName).map(entry)),
  ]);
  const sample = `Any file may call these by their quoted names, and a define of its own with the same name comes first. An argument that is left out, or given as \`~\`, pastes nothing.\n\nValues and moves below are for a 6×6 board set up by ${code(SAMPLE.start)}, after ${code(LAST_MOVE)}.`;
  return {
    "README.md": indexPage(),
    ...Object.fromEntries(families),
    "defines.md": page("Standard defines", sample, ...STANDARD_DEFINES.map(defineEntry)),
  };
}
