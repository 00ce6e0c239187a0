import { Fault } from "./fault.js";
import { stretchAt } from "./text.js";

/** A place in the user's own text. Lines and columns count from 1, and a tab is one column. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly lineText: string;
}

export interface Diagnostic extends Place {
  /** A stable name for the kind of fault, such as `unknown-ludeme`. */
  readonly code: string;
  readonly message: string;
  readonly suggestion?: string;
}

/** What is wrong with a game's text, and where. */
export class LudError extends Error {
  override readonly name = "LudError";

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(describe).join("\n"));
  }

  static of({ code, message, suggestion }: Fault, place: Place = START): LudError {
    return new LudError([{ code, message, ...place, ...(suggestion === undefined ? {} : { suggestion }) }]);
  }
}

const START: Place = { line: 1, column: 1, lineText: "" };

function describe({ line, column, message, suggestion }: Diagnostic): string {
  return `Line ${line}, column ${column}: ${message}${suggestion ? ` ${suggestion}` : ""}`;
}

/** Finds places in a text whose lines end in line feeds. */
export function placeFinder(text: string): (offset: number) => Place {
  const lines = text.split("\n");
  const starts = [0];
  for (const [index, { length }] of lines.slice(0, -1).entries()) starts.push(starts[index] + length + 1);
  return (offset) => {
    const line = stretchAt(starts, offset);
    return { line: line + 1, column: offset - starts[line] + 1, lineText: lines[line] };
  };
}

const isOfRules = (error: unknown): boolean => error instanceof LudError || error instanceof Fault;

/** What `work` gives, or nothing if it meets a fault: by default, one of the rules. Any other error is a bug, and goes on. */
export function unlessFaulty<T>(work: () => T, isFault = isOfRules): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isFault(error)) return undefined;
    throw error;
  }
}
