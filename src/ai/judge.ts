/** What a search needs of an evaluation. */
export interface Judge {
  /**
   * The function that values the simulator's live state for a side, from -1 for a sure loss to 1 for a sure win. It may
   * use the stack from `free` on. A search asks for it inside `Simulator.run` before each stretch of work, and imports it
   * into its companion module, so the export of another companion is called without passing through JavaScript.
   */
  evaluation(): (side: number, free: number) => number;
  /** Changes whenever the values do. */
  readonly version: number;
  /** Whether alpha-beta follows up captures at its horizon (quiescence search). */
  readonly seeksCaptures: boolean;
  /** By kind of piece, in average pieces, for the order of captures. All are worth 1 without it. */
  readonly worths?: ArrayLike<number>;
}
