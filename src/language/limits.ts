/** Past each of these, reading stops with an error that names it. */
export const LIMITS = {
  /** Characters in a file. */
  source: 2_000_000,
  /** Characters once options, defines and ranges are written out. */
  expanded: 50_000_000,
  /** Brackets within brackets. */
  nesting: 500,
  /** Calls of defines in one game. One within an argument counts each time that it is handed on. */
  calls: 300_000,
  /** Characters that calls of defines paste, in all. An argument counts each time that it is handed on. */
  pasted: 100_000_000,
  /** Arguments of the chosen options, times the characters that they are pasted into. */
  search: 1_000_000_000,
  /** Values in one range: as many as a board may have sites. */
  range: 20_000,
  /** Words, strings and brackets in one game. */
  nodes: 2_000_000,
} as const;

/** A count as messages show it. */
export const figure = (count: number): string => count.toLocaleString("en-US");
