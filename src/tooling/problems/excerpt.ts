/** The lines of a file that a terminal shows with a problem. */
import { applyFix, type Fix, type Range } from "../../language/index.js";

/** Characters of a long line that are shown on each side of a column. */
const CONTEXT = 70;

/** A line in three parts, cut down to those about the second. */
function window(text: string, from: number, to: number): string[] {
  const start = from > CONTEXT + 30 ? from - CONTEXT : 0;
  const end = Math.max(from + CONTEXT, 120);
  const stop = Math.min(to, end);
  return [
    `${start > 0 ? "…" : ""}${text.slice(start, from)}`,
    text.slice(from, stop),
    `${text.slice(stop, end)}${end < text.length ? "…" : ""}`,
  ].map((part) => part.replaceAll("\t", "    "));
}

/** The first line of a range, with the range underlined. */
export function excerpt(text: string, { line, column, endLine, endColumn }: Range): string[] {
  const parts = window(text, column - 1, endLine > line ? text.trimEnd().length : endColumn - 1);
  const [before, marked] = parts.map((part) => [...part].length);
  const underline = `^${"~".repeat(Math.max(marked - 1, 0))}${endLine > line ? ` to line ${endLine}` : ""}`;
  const margin = " ".repeat(String(line).length);
  return [`  ${line} | ${parts.join("")}`.trimEnd(), `  ${margin} | ${" ".repeat(before)}${underline}`];
}

const MOST_EDITS = 6;

/** The line as a fix leaves it, or the edits one by one if they reach beyond that line. */
export function preview({ title, edits }: Fix, line: number | undefined, text: string | undefined): string[] {
  const isWithin = edits.every((edit) => edit.line === line && edit.endLine === line && !edit.text.includes("\n"));
  if (isWithin && text !== undefined) {
    const mended = applyFix(text, { title, edits: edits.map((edit) => ({ ...edit, line: 1, endLine: 1 })) });
    return [`  ${line} | ${window(mended, edits[0].column - 1, edits[0].column - 1).join("")}`.trimEnd()];
  }
  const listed = edits.slice(0, MOST_EDITS).map(({ line, column, endLine, endColumn, text }) => {
    const [first, ...more] = text.trim().split("\n");
    const shown = more.length > 0 || first.length > CONTEXT ? `${first.slice(0, CONTEXT)}…` : first;
    if (line === endLine && column === endColumn) return `    ${line}:${column}: add ${shown}`;
    return `    ${line}:${column} to ${endLine}:${endColumn}: ${shown ? `put ${shown}` : "remove"}`;
  });
  return edits.length > MOST_EDITS ? [...listed, `    and ${edits.length - MOST_EDITS} more`] : listed;
}
