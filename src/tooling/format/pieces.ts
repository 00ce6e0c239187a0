/** A text as its tokens and the white space before each. Formatting changes only that space. */
import { Fault, LIMITS, LudError, normaliseSpaces, rangeFinder } from "../../language/index.js";
import { FILE_FORMS } from "../reference/files.js";
import { type TokenKind, tokenize } from "../tokens.js";

export interface Piece {
  readonly kind: TokenKind;
  readonly text: string;
  /** The bracket that it lies within. A closing bracket lies within its partner. */
  readonly parent: Piece | undefined;
  readonly depth: number;
  /** Of an opening bracket. */
  closer?: Piece;
  /** The line ends before it, and the spaces that stand there if it has none. */
  breaks: number;
  spaces: number;
  /** Set by each layout: its line, and of an opening bracket the indentation of the lines within. */
  line: number;
  level: number;
}

/** With a space after its bracket, such a head does not begin a block of the file. */
const isFileForm = (head: string) => FILE_FORMS.some(({ name }) => name === head);

/** Tokens that touch go on touching, since `"Pawn"#1`, `1..5` and `)*` mean something else apart. */
function spacesBetween(previous: Piece, kind: TokenKind, text: string, written: number, isInList: boolean): number {
  if (kind === "comment") return Math.max(written, 1);
  if (previous.text === "{") return text === "}" ? 0 : 1;
  if (text === "}") return 1;
  if (text === ")") return 0;
  // `( "Name" a)` is no call with arguments, and in an option `( >` ends a value.
  if (previous.text === "(" && kind === "head" && /^[a-z]/i.test(text) && !isFileForm(text)) return 0;
  if (previous.kind === "close" && kind === "open") return Math.max(isInList ? written : 0, 1);
  // The items of a list are often set out as a table.
  return isInList ? written : Math.min(written, 1);
}

/** Lines must end in line feeds. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  const open: Piece[] = [];
  let end = 0;
  for (const token of tokenize(normaliseSpaces(text))) {
    const { kind, start } = token;
    const [gap, written] = [text.slice(end, start), text.slice(start, token.end)];
    const [previous, parent] = [pieces.at(-1), open.at(-1)];
    const piece: Piece = {
      kind,
      text: kind === "comment" ? written.trimEnd() : written,
      parent,
      depth: open.length,
      breaks: previous ? Math.min(gap.split("\n").length - 1, 2) : 0,
      spaces: previous ? spacesBetween(previous, kind, written, gap.length, parent?.text === "{") : 0,
      line: 0,
      level: 0,
    };
    if (previous?.kind === "open" || kind === "close") piece.breaks = Math.min(piece.breaks, 1);
    if (kind === "close" && parent) parent.closer = piece;
    if (kind === "close") open.pop();
    if (kind === "open" && open.push(piece) > LIMITS.nesting) {
      const message = `Brackets are nested deeper than the limit of ${LIMITS.nesting} levels.`;
      throw LudError.of(new Fault("too-deep", message), rangeFinder(text)(start, token.end));
    }
    pieces.push(piece);
    end = token.end;
  }
  return pieces;
}
