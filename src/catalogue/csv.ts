/** Tables for spreadsheets. */

export type CsvCell = string | number | boolean | undefined;

/** A spreadsheet runs text that begins like a formula, unless an apostrophe comes first. */
function csvCell(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(/[^\P{Cc}\n\t]/gu, " ").replace(/^(?=\s*[=+\-@＝＋－＠]|\t)/, "'");
  return /[",;\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after a byte order mark, without which Excel garbles accents. */
export const toCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  `\ufeff${rows.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;
