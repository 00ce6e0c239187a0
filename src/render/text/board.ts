/** One layer of a board as text. It knows only the graph, so it serves any game. */
import type { Point } from "../../board/index.js";
import { Canvas, type Ink } from "./canvas.js";
import { fitGrid, type Line, type Place } from "./grid.js";

export interface Token {
  readonly text: string;
  readonly ink: Ink;
}

export interface Mark {
  readonly point: Point;
  /** Absent for a point that lines meet at but nobody plays on. */
  readonly label?: string;
  readonly token?: Token;
}

export interface Style {
  readonly coloured: boolean;
  /** Whether labels may go under the sites, which suits a board whose sites are mostly occupied. */
  readonly captions: boolean;
}

export interface Drawing {
  readonly text: string;
  /** Whether the label of an occupied site can be read off it. */
  readonly namesAll: boolean;
}

const EMPTY: Token = { text: "·", ink: "faint" };
const JOINT: Token = { text: "+", ink: "faint" };

/**
 * Labels go along the sides where rows and columns are straight; else under each site or in place
 * of each empty site. Undefined if the board fits no screen.
 */
export function drawBoard(marks: readonly Mark[], lines: readonly Line[], style: Style): Drawing | undefined {
  const { coloured, captions } = style;
  const attempt = (show: (mark: Mark) => Token, captioned: boolean) => {
    const tokens = marks.map((mark) => (mark.label === undefined ? JOINT : show(mark)));
    const widths = marks.map(({ label = "" }, i) => Math.max(tokens[i].text.length, captioned ? label.length : 1));
    const joined = lines.length > 0 ? 1 : 0;
    const room = { columns: Math.max(...widths) + 1 + joined, rows: 1 + Math.max(joined, Number(captioned)) };
    const place = fitGrid(
      marks.map(({ point }) => point),
      lines,
      room,
    );
    if (!place) return undefined;
    const canvas = new Canvas();
    for (const [from, to] of lines) canvas.line(place(from), place(to));
    for (const [i, { point, label }] of marks.entries()) {
      const spot = place(point);
      canvas.write(spot, tokens[i].text, tokens[i].ink);
      if (captioned && label) canvas.write({ ...spot, row: spot.row + 1 }, label, "faint");
    }
    return { canvas, place };
  };

  const plain = attempt(({ token = EMPTY }) => token, false);
  if (!plain) return lines.length > 0 ? drawBoard(marks, [], style) : undefined;
  if (drawAxes(plain.canvas, marks, plain.place)) return { text: plain.canvas.render(coloured), namesAll: true };
  const labelled = captions
    ? attempt(({ token = EMPTY }) => token, true)
    : attempt(
        ({ token, label = "" }) => (token ? { ...token, text: `(${token.text})` } : { text: label, ink: "faint" }),
        false,
      );
  return { text: (labelled ?? plain).canvas.render(coloured), namesAll: captions && labelled !== undefined };
}

/** Draws nothing unless each letter belongs to one column of the screen, and each number to one row. */
function drawAxes(canvas: Canvas, marks: readonly Mark[], place: Place): boolean {
  const letters = new Map<number, string>();
  const numbers = new Map<number, string>();
  for (const { point, label } of marks) {
    if (label === undefined) continue;
    const { column, row } = place(point);
    const [, letter, number] = /^([A-Z]+)(\d+)(?:\/\d+)?$/.exec(label) ?? [];
    if (!letter || (letters.get(column) ?? letter) !== letter || (numbers.get(row) ?? number) !== number) return false;
    letters.set(column, letter);
    numbers.set(row, number);
  }
  const spots = marks.map(({ point }) => place(point));
  const bottom = Math.max(...spots.map(({ row }) => row));
  const margin = 3 + (Math.max(...marks.map(({ token = EMPTY }) => token.text.length)) >> 1);
  const left = Math.min(...spots.map(({ column }) => column)) - margin;
  for (const [row, number] of numbers) canvas.write({ column: left - 1, row }, number.padStart(2), "faint");
  // Letters that would run together go on a line each.
  const crowded = [...letters].some(([column, letter]) => letters.has(column + letter.length));
  for (const [column, letter] of letters)
    for (const [i, part] of (crowded ? [...letter] : [letter]).entries())
      canvas.write({ column, row: bottom + 1 + i }, part, "faint");
  return true;
}
