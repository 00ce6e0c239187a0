/** Indents the author's lines, and breaks those that are too long from the outside in. */
import type { Piece } from "./pieces.js";

const WIDTH = 120;
const INDENT = 4;

type Line = readonly Piece[];

function linesOf(pieces: readonly Piece[]): Line[] {
  const lines: Piece[][] = [];
  for (const piece of pieces) {
    if (piece.breaks > 0 || lines.length === 0) lines.push([]);
    piece.line = lines.length;
    lines[lines.length - 1].push(piece);
  }
  for (const piece of pieces) {
    if (piece.kind !== "open") continue;
    const { parent } = piece;
    // Brackets that open on one line and close on one line, as in `(equipment {`, share a level.
    const isHugged = parent?.line === piece.line && parent.closer?.line === piece.closer?.line;
    piece.level = (parent?.level ?? 0) + (isHugged ? 0 : 1);
  }
  return lines;
}

const indentOf = ({ parent, kind }: Piece) => (parent ? INDENT * (parent.level - (kind === "close" ? 1 : 0)) : 0);

/** A comment may run past the margin, and so may a string of several lines. */
const widthOf = ({ kind, text }: Piece) => (kind === "comment" || text.includes("\n") ? 0 : text.length);

function isTooLong(line: Line): boolean {
  const code = line.filter(({ kind }) => kind !== "comment");
  const width = code.reduce((sum, piece, at) => sum + (at > 0 ? piece.spaces : 0) + widthOf(piece), 0);
  return indentOf(line[0]) + width > WIDTH;
}

/** One item of a group: tokens that touch, a label with its value, and all that their brackets hold on this line. */
interface Item {
  readonly first: Piece;
  last: Piece;
  isNested: boolean;
  width: number;
}

/** The items on a line, for each group that has some there, from the outside in. */
function groupsOf(line: Line): [Piece | undefined, Item[]][] {
  const groups = new Map<Piece | undefined, Item[]>();
  for (const piece of line) {
    if (piece.kind === "comment") continue;
    const owner = piece.kind === "close" ? piece.parent?.parent : piece.parent;
    const items = groups.get(owner) ?? [];
    groups.set(owner, items);
    const item = items.at(-1);
    const isBracket = piece.kind === "open" || piece.kind === "close";
    if (item && (piece.kind === "close" || piece.spaces === 0 || item.last.kind === "label")) {
      item.last = piece;
      item.isNested ||= isBracket;
      item.width += piece.spaces + widthOf(piece);
    } else items.push({ first: piece, last: piece, isNested: isBracket, width: widthOf(piece) });
  }
  return [...groups].sort(([one], [other]) => (one?.depth ?? -1) - (other?.depth ?? -1));
}

/** The items of a group that are to begin a line: each nested one, and words as they fill theirs. */
function breaksIn(group: Piece | undefined, items: readonly Item[], line: Line): Piece[] {
  const opensHere = group?.line === line[0].line;
  const isForm = opensHere && group.text === "(";
  const nested = items.filter(({ isNested, first }) => isNested && first.text !== "args:");
  // A list that ends a form stays on the line of its head, as does the header of an option.
  const endsInList = nested.length === 1 && nested[0] === items.at(-1) && nested[0].first.text === "{";
  if (isForm && endsInList) return [];
  const margin = INDENT * (group?.level ?? 0);
  let column = margin;
  return items.flatMap(({ first, isNested, width }, at) => {
    const isFull = column + first.spaces + width > WIDTH && at > (isForm ? 1 : 0);
    const begins = at === 0 ? opensHere && !isForm : isNested || items[at - 1].isNested || isFull;
    column = begins || at === 0 ? margin + width : column + first.spaces + width;
    return begins && first.kind !== "close" ? [first] : [];
  });
}

/** Whether the line could be broken. */
function breakLine(line: Line): boolean {
  for (const [group, items] of groupsOf(line)) {
    const starts = breaksIn(group, items, line);
    if (starts.length === 0) continue;
    for (const piece of starts) piece.breaks = 1;
    if (group?.line === line[0].line && group.closer?.line === group.line) group.closer.breaks = 1;
    return true;
  }
  return false;
}

/** It ends at a fixed point, where no line can be broken further, so a second formatting changes nothing. */
export function layOut(pieces: readonly Piece[]): string {
  let lines = linesOf(pieces);
  while (lines.filter((line) => isTooLong(line) && breakLine(line)).length > 0) lines = linesOf(pieces);
  const write = (piece: Piece, at: number) =>
    (at > 0 ? " ".repeat(piece.spaces) : (piece.breaks > 1 ? "\n" : "") + " ".repeat(indentOf(piece))) + piece.text;
  return lines.map((line) => `${line.map(write).join("")}\n`).join("");
}
