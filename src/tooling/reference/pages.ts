/** The reference as Markdown, made from the declarations of the ludemes and the standard defines. */
import { capital, STANDARD_DEFINES, type StandardDefine } from "../../language/index.js";
import type { Example, Ludeme } from "../../ludemes/index.js";
import { formatSignature, LUDEME_FAMILIES } from "../../ludemes/index.js";
import { LAST_MOVE, SAMPLE, tryDefine } from "./defines.js";
import { code, DEFINES_NOTE, EXAMPLES_NOTE, exampleSetting, SIGNATURE_NOTE, typeMeanings } from "./entries.js";

const NOTICE = "<!-- Made by `npm run reference`. Edit the declarations, not this file. -->";

const page = (title: string, ...parts: string[]) => `${[NOTICE, `# ${title}`, ...parts].join("\n\n")}\n`;

const exampleLine = (example: Example) =>
  `- ${[code(example.lud), ...exampleSetting(example)].join(", ")} gives ${code(example.gives)}.`;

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

function glossary(): string {
  const rows = typeMeanings().map(([name, meaning]) => `| ${code(`<${name}>`)} | ${meaning} |`);
  return ["| Type | Meaning |", "| --- | --- |", ...rows].join("\n");
}

function indexPage(): string {
  const families = Object.entries(LUDEME_FAMILIES).map(([family, ludemes]) => {
    const names = [...new Set(ludemes.map(({ name }) => name))].sort();
    return `| [${capital(family)}](${family}.md) | ${names.map(code).join(", ")} |`;
  });
  return page(
    "The language",
    `Every ludeme, by family, and the [standard defines](defines.md). ${SIGNATURE_NOTE}`,
    ["| Family | Ludemes |", "| --- | --- |", ...families].join("\n"),
    "## Examples",
    `${EXAMPLES_NOTE} \`legal\` is the legal moves, in [notation](../cli.md#notation).`,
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
  const sample = `${DEFINES_NOTE}\n\nValues and moves below are for a 6×6 board set up by ${code(SAMPLE.start)}, after ${code(LAST_MOVE)}.`;
  return {
    "README.md": indexPage(),
    ...Object.fromEntries(families),
    "defines.md": page("Standard defines", sample, ...STANDARD_DEFINES.map(defineEntry)),
  };
}
