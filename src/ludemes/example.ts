/**
 * A use of a ludeme that the reference prints and the tests run. It is tried in a small game, whose parts default to:
 * two players, `(board (square 4))`, `(piece "Disc" Each)`, no start rules, `(move Add (to (sites Empty)))` and no end.
 */
export interface Example {
  readonly lud: string;
  /**
   * The result as text: `3`, `true`, `{0 1 2}` for sites and lists, `9 cells, 16 vertices, 24 edges` for a graph, and
   * for moves their notation in order of text, such as `A1-A2 Disc1@B2 xC3`. With `shows`, the value of that.
   */
  readonly gives: string;
  /** Parts of the game to replace, as text. `equipment` replaces the pieces. A `#` in any of them stands for `lud`. */
  readonly given?: {
    readonly players?: string;
    readonly board?: string;
    readonly equipment?: string;
    readonly meta?: string;
    readonly start?: string;
    readonly play?: string;
    readonly end?: string;
    /** The whole `(rules ...)`, or the whole game. */
    readonly rules?: string;
    readonly game?: string;
  };
  /** Defines that it needs. */
  readonly defines?: string;
  /** Moves to play first, in notation. */
  readonly after?: string;
  /**
   * An expression, a rule of moves, `legal`, `ranking` or `outcome`, to report in place of `lud`. If no part has a `#`, `lud` is
   * then run: as the consequence of a first pass if it is moves, and after the other start rules if it is one.
   */
  readonly shows?: string;
}
