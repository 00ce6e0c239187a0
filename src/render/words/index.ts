/** Numbers, lists and tables as people read them. */

const WIDTH = 100;

export const number = (value: number, decimals = 0): string =>
  value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** Items on as few lines as will hold them. */
export function flow(items: readonly string[], gap = " ", width = WIDTH): string {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + gap.length + item.length <= width) lines[lines.length - 1] += gap + item;
    else lines.push(item);
  }
  return lines.join("\n");
}

export const wrap = (text: string, width = WIDTH): string =>
  text
    .split("\n")
    .map((line) => flow(line.split(/\s+/), " ", width))
    .join("\n");

export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).trimEnd()}…` : text;

export const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** Rows in aligned columns. `alignment` has an `r` at the place of each column that is set to the right. */
export function table(rows: readonly (readonly string[])[], alignment = ""): string {
  const widths: number[] = [];
  for (const row of rows) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const fit = (cell: string, i: number) => (alignment[i] === "r" ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return rows.map((row) => row.map(fit).join("  ").trimEnd()).join("\n");
}

/** Headed blocks of text. An empty one is left out. */
export function sections(blocks: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(blocks)
    .flatMap(([heading, body]) => (body ? `${heading}\n${indent(body)}` : []))
    .join("\n\n");
}

/** A game's text must not be able to steer the terminal that shows it. */
export const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
