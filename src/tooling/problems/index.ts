/** Faults in the user's input, and how they are shown. */
import { type Diagnostic, isSlip, LudError } from "../../language/index.js";
import { excerpt, preview } from "./excerpt.js";

/** One error or warning. It has a line only if it lies in a file's text. */
export interface Problem extends Partial<Diagnostic> {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
  readonly file?: string;
  /** The ruleset or option under which it arose. */
  readonly variant?: string;
}

/** Ends a command with exit code 1. */
export class InputError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(formatProblem).join("\n"));
  }

  static of(code: string, message: string, details: Pick<Problem, "file" | "line" | "suggestion"> = {}): InputError {
    return new InputError([{ severity: "error", code, message, ...details }]);
  }
}

/** Ends a command with exit code 2. */
export class UsageError extends Error {}

export const isInputFault = (error: unknown): boolean => error instanceof InputError || error instanceof LudError;

const SLIP_ADVICE = "Ludii lets this pass, and --as-ludii plays the game as Ludii does.";

/** What an error says about `file`. An error that is no fault of the input is thrown on. */
export function problemsOf(error: unknown, file: string): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  if (!(error instanceof LudError)) throw error;
  return error.diagnostics.map((diagnostic): Problem => {
    const { code, message, suggestion } = diagnostic;
    if (isSlip(diagnostic))
      return { severity: "error", file, ...diagnostic, suggestion: `${suggestion ?? ""} ${SLIP_ADVICE}`.trim() };
    const inText = !/^(unknown|ambiguous|unplayable|conflicting)-(options?|ruleset)$/.test(code);
    return { severity: "error", file, ...(inText ? diagnostic : { code, message, suggestion }) };
  });
}

/** An error that no input should be able to cause. */
export function bug(error: unknown, file?: string): Problem {
  const message = globalThis.process?.env.ASTRAGAL_DEBUG && error instanceof Error ? `${error.stack}` : `${error}`;
  const suggestion = "This is a bug in Astragal. Set ASTRAGAL_DEBUG=1 to see where it lies.";
  return { severity: "error", code: "internal", file, message, suggestion };
}

/** Runs `work`, and lays any fault in the rules at the door of `file`. */
export async function blaming<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new InputError(problemsOf(error, file));
  }
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function fileError(verb: "read" | "write", file: string, error: unknown): InputError {
  const { code = "", message } = error as Error & { code?: string };
  return InputError.of(`cannot-${verb}`, `Cannot ${verb} this file: ${FILE_FAULTS[code] ?? message}.`, { file });
}

/** In the `file:line:column:` form that editors follow. */
export function formatProblem(problem: Problem): string {
  const { file, line, column, lineText, severity, code, message, suggestion, variant, fix } = problem;
  const place = [file ?? "astragal", line, column].filter((part) => part !== undefined).join(":");
  const lines = [`${place}: ${severity}: ${message} [${code}]`];
  if (line !== undefined && column !== undefined && lineText?.trim())
    lines.push(...excerpt(lineText, { endLine: line, endColumn: column, ...problem, line, column }));
  if (suggestion) lines.push(`  ${suggestion}`);
  if (fix) lines.push(`  Fix: ${fix.title}`, ...preview(fix, line, lineText));
  if (variant) lines.push(`  With ${variant}.`);
  return lines.join("\n");
}
