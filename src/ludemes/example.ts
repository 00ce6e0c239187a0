/** A use of a ludeme that the reference prints and the tests run. */
export interface Example {
  readonly lud: string;
  /** The result as text. For a graph: `"9 cells, 16 vertices, 24 edges"`. */
  readonly gives: string;
}
