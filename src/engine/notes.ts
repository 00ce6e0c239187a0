/** What a playtester wrote down at one point of a match. */
export interface Note {
  /** How many moves had been played. */
  readonly at: number;
  /** One word, such as `tense` or `bored`. */
  readonly feeling?: string;
  readonly text: string;
}

/** A note outlives a move that is taken back: it goes to the last move that is left. */
export const notesUpTo = (notes: readonly Note[], moves: number): Note[] =>
  notes.map((note) => ({ ...note, at: Math.min(note.at, moves) }));
