/** A sheet of characters to draw on. */
import { harmless } from "../words/index.js";

export interface Spot {
  readonly column: number;
  readonly row: number;
}

/** A player's number, "faint" for the board itself, or undefined for plain text. */
export type Ink = number | "faint" | undefined;

const PLAYER_COLOURS = [33, 36, 31, 32, 35, 34];

export function paint(text: string, ink: Ink, coloured: boolean): string {
  const safe = harmless(text);
  if (!coloured || ink === undefined || text === "") return safe;
  const code = ink === "faint" ? "2" : `1;${PLAYER_COLOURS[(ink - 1) % PLAYER_COLOURS.length]}`;
  return `\u001b[${code}m${safe}\u001b[0m`;
}

export class Canvas {
  private readonly rows = new Map<number, Map<number, { char: string; ink: Ink }>>();

  /** Centres `text` on a spot. */
  write({ column, row }: Spot, text: string, ink: Ink): void {
    const chars = [...text];
    const cells = this.rows.get(row) ?? new Map();
    this.rows.set(row, cells);
    for (const [i, char] of chars.entries()) cells.set(column - ((chars.length - 1) >> 1) + i, { char, ink });
  }

  /** Joins two spots, leaving both clear. */
  line(from: Spot, to: Spot): void {
    const [across, down] = [to.column - from.column, to.row - from.row];
    const steps = Math.abs(down) || Math.abs(across);
    const slant = across * down > 0 ? "╲" : "╱";
    const char = down === 0 ? "─" : 2 * Math.abs(across) < Math.abs(down) ? "│" : slant;
    for (let i = 1; i < steps; i++) {
      const [column, row] = [Math.round(from.column + (across * i) / steps), from.row + Math.sign(down) * i];
      const under = this.rows.get(row)?.get(column)?.char;
      const crosses = char === slant && under !== undefined && under !== char && "╱╲╳".includes(under);
      this.write({ column, row }, crosses ? "╳" : char, "faint");
    }
  }

  render(coloured: boolean): string {
    const rows = [...this.rows.keys()];
    const left = Math.min(...[...this.rows.values()].map((cells) => Math.min(...cells.keys())));
    const lines: string[] = [];
    for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
      const cells = this.rows.get(row) ?? new Map();
      const runs: { text: string; ink: Ink }[] = [];
      for (let column = left, right = Math.max(...cells.keys()); column <= right; column++) {
        const last = runs.at(-1);
        const { char, ink } = cells.get(column) ?? { char: " ", ink: last?.ink };
        if (last && last.ink === ink) last.text += char;
        else runs.push({ text: char, ink });
      }
      lines.push(runs.map(({ text, ink }) => paint(text, ink, coloured)).join(""));
    }
    return lines.join("\n");
  }
}
