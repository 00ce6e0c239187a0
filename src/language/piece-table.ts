import { Splice, Text } from "./text.js";

/** A stretch of some text, perhaps with a mark of its user's. It is empty only once it has left the table. */
export interface Piece<T> {
  readonly text: Text;
  start: number;
  end: number;
  readonly mark: T | undefined;
  previous: Piece<T>;
  next: Piece<T>;
}

const [QUOTE, OPEN, CLOSE, BACKSLASH] = [34, 40, 41, 92];

/** A piece table: a text as a ring of stretches of other texts, so that an edit costs nothing for what it leaves alone. */
export class PieceTable<T> {
  /** The empty piece that closes the ring. */
  readonly edge: Piece<T>;
  length = 0;

  constructor(private readonly base: Text) {
    const edge = { text: new Text(""), start: 0, end: 0, mark: undefined } as Piece<T>;
    edge.previous = edge.next = this.edge = edge;
  }

  insertBefore(next: Piece<T>, text: Text, start: number, end: number, mark?: T): Piece<T> {
    const piece = { text, start, end, mark, previous: next.previous, next };
    piece.previous.next = piece;
    next.previous = piece;
    this.length += end - start;
    return piece;
  }

  /** Takes characters off either end of a piece, and the piece out of the ring if none is left. */
  trim(piece: Piece<T>, front: number, back = 0): void {
    piece.start += front;
    piece.end -= back;
    this.length -= front + back;
    if (piece.start < piece.end) return;
    piece.previous.next = piece.next;
    piece.next.previous = piece.previous;
  }

  /**
   * Cuts from `first` up to and with the `)` that closes a bracket opened before it, and gives the piece that follows.
   * `text` is undefined if the bracket never closes.
   */
  cutToClose(first: Piece<T>): { text: Text | undefined; next: Piece<T> } {
    const splice = new Splice(this.base);
    let [depth, isQuoted, before] = [1, false, 0];
    for (let piece = first; piece !== this.edge; piece = piece.next) {
      const { text, start, end } = piece;
      let at = start;
      for (; at < end && depth > 0; at++) {
        const code = text.value.charCodeAt(at);
        if (code === QUOTE) isQuoted = !isQuoted || before === BACKSLASH;
        else if (!isQuoted && (code === OPEN || code === CLOSE)) depth += code === OPEN ? 1 : -1;
        before = code;
      }
      splice.add(text, start, at);
      this.trim(piece, at - start);
      if (depth === 0) return { text: splice.finish(), next: at < end ? piece : piece.next };
    }
    return { text: undefined, next: this.edge };
  }

  *[Symbol.iterator](): Iterator<Piece<T>> {
    for (let piece = this.edge.next; piece !== this.edge; piece = piece.next) yield piece;
  }

  join(): Text {
    const splice = new Splice(this.base);
    for (const { text, start, end } of this) splice.add(text, start, end);
    return splice.finish();
  }
}
