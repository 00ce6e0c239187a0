/** Shows a result, and writes the files that were asked for. */
import { type Analysis, analysesOf, type Comparison, resultCsv } from "../../analysis/index.js";
import { slug } from "../../catalogue/index.js";
import { SavedMatchError } from "../../engine/index.js";
import type { Spec } from "../../node/analysis/index.js";
import { matchFiles } from "../../node/analysis/index.js";
import {
  checkDistinct,
  checkTargets,
  FIGURES,
  type OutputKind,
  type Permission,
  REPORT,
  type Target,
  writeOutputs,
} from "../../node/outputs/index.js";
import { digest } from "../../node/runs/index.js";
import { InputError, UsageError } from "../../tooling/problems/index.js";
import { withForceFlag } from "../flags.js";
import type { Output } from "../runs/outputs.js";
import { say, type Terminal } from "../terminal.js";
import { inWords } from "./summary.js";

type Result = Analysis | Comparison;

const WIDEST_LINE = 240;

export interface OutputFlags extends Permission {
  readonly json?: boolean;
  /** A file, or `true` for standard output. */
  readonly csv?: string | true;
  readonly html?: string | true;
  readonly matches?: string;
}

const targetsOf = ({ csv, html }: OutputFlags): Target[] => [
  ...(typeof csv === "string" ? [{ file: csv, kind: FIGURES }] : []),
  ...(typeof html === "string" ? [{ file: html, kind: REPORT }] : []),
];

/** Refuses at once what would otherwise fail only after the run. */
export function checkOutput(flags: OutputFlags & { readonly results?: string }, more: readonly Target[] = []): void {
  const { json, csv, html, matches, results } = flags;
  if ([json, csv, html].filter((flag) => flag === true).length > 1)
    throw new UsageError("Only one of --json, --csv and --html can go to standard output. Give the others a file.");
  const targets = [...targetsOf(flags), ...more];
  checkDistinct([...targets.map(({ file }) => file), ...[matches, results].filter((path) => path !== undefined)]);
  checkTargets(targets, flags);
}

/** With a line for each figure, which is both shorter and easier to read than a line for each number. */
function jsonOf(value: unknown, margin = ""): string {
  const isNested = (item: unknown): item is object => typeof item === "object" && item !== null;
  const isFlat = (item: unknown) => !isNested(item) || (Array.isArray(item) && !item.some(isNested));
  const flat = JSON.stringify(value);
  if (!isNested(value) || (Object.values(value).every(isFlat) && flat.length <= WIDEST_LINE)) return flat;
  const inner = `${margin}  `;
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${inner}${Array.isArray(value) ? "" : `${JSON.stringify(key)}: `}${jsonOf(item, inner)}`);
  return `${flat[0]}\n${lines.join(",\n")}\n${margin}${flat.at(-1)}`;
}

async function htmlOf(result: Result): Promise<string> {
  const { reportOf, reportPage } = await import("../../analysis/report/index.js");
  try {
    return reportPage(await reportOf(result));
  } catch (error) {
    if (!(error instanceof SavedMatchError)) throw error;
    throw InputError.of(error.code, `The typical match cannot be replayed. ${error.message}`);
  }
}

export async function showResult(result: Result, flags: OutputFlags, terminal: Terminal): Promise<void> {
  const { json, csv, html, matches } = flags;
  const saved = matches === undefined ? [] : matchFiles(matches, result);
  checkOutput(flags, saved);
  if (json) terminal.output.write(`${jsonOf(result)}\n`);
  else if (csv !== true && html !== true) say(terminal.output, inWords(result));
  const deliver = (to: string | true, kind: OutputKind, content: string) => {
    if (to === true) return terminal.output.write(content);
    writeOutputs([{ file: to, kind, content }], flags);
    return say(terminal.errors, `Wrote ${to}.`);
  };
  if (csv) deliver(csv, FIGURES, resultCsv(result));
  if (html) deliver(html, REPORT, await htmlOf(result));
  if (matches === undefined) return;
  writeOutputs(saved, flags);
  say(terminal.errors, `The matches are in ${matches}, for astragal replay.`);
}

export const output: Output<Spec, Result, OutputFlags> = {
  addFlags: (command) =>
    withForceFlag(command)
      .option("--json", "report as JSON")
      .option("--csv [file]", "write every figure of an analysis as CSV (default: to standard output)")
      .option("--html [file]", "write an analysis as one page with plots (default: to standard output)")
      .option("--matches <folder>", "save the typical match of an analysis, and those that failed"),

  check: (flags) => checkOutput(flags),

  async show({ report }, flags, terminal) {
    const analyses = analysesOf(report);
    const failures = analyses.flatMap((analysis) => analysis.failures);
    // The summary alone would not keep them, and the results file may be about to go.
    const wouldBeLost = failures.some(({ match }) => match) && !flags.json && !flags.html;
    const spare = wouldBeLost ? `${slug(analyses[0].game) || "game"}-failed-${digest(report).slice(0, 8)}` : undefined;
    await showResult(report, { ...flags, matches: flags.matches ?? spare }, terminal);
    if (failures.length > 0) throw new InputError([]);
  },
};
