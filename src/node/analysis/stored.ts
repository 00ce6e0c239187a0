/** Results that were kept with `--json`. */
import type { Command } from "commander";
import { parseResult } from "../../analysis/parse.js";
import type { Analysis, Comparison } from "../../analysis/result.js";
import { ValueError } from "../../catalogue/text.js";
import { decode } from "../../language/decode.js";
import { InputError, UsageError } from "../../tooling/problems.js";
import { readBytes } from "../files.js";

const MOST_BYTES = 100_000_000;
const FOR_SHOWING = ["json", "csv", "html", "matches", "force"];

export const isResultFile = (name: string): boolean => /\.json$/i.test(name);

export function readResult(file: string): Analysis | Comparison {
  try {
    return parseResult(decode(readBytes(file, MOST_BYTES)));
  } catch (error) {
    throw error instanceof ValueError ? InputError.of("bad-result", error.message, { file }) : error;
  }
}

/** Flags that would change a run must not seem to have changed what is only read. */
export function refuseOthers(command: Command): void {
  const stray = command.options.find((option) => {
    const name = option.attributeName();
    return command.getOptionValueSource(name) === "cli" && !FOR_SHOWING.includes(name);
  });
  if (stray) throw new UsageError(`${stray.long} has no meaning for a stored result.`);
}
