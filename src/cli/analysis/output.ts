/** Shows a result, and writes the files that were asked for. */
import { dirname } from "node:path";
import { resultCsv } from "../../analysis/csv.js";
import { type Analysis, analysesOf, type Comparison } from "../../analysis/result.js";
import { slug } from "../../catalogue/text.js";
import { SavedMatchError } from "../../engine/saved.js";
import { stats, writeAtomically } from "../files.js";
import { fileNameFor } from "../load.js";
import { InputError, UsageError } from "../problems.js";
import { digest } from "../runs/format.js";
import type { Output } from "../runs/kinds.js";
import { say, type Terminal } from "../terminal.js";
import { addFile } from "../tournament/folder.js";
import type { Spec } from "./job.js";
import { inWords } from "./summary.js";

type Result = Analysis | Comparison;

const WIDEST_LINE = 240;

export interface OutputFlags {
  readonly json?: boolean;
  /** A file, or `true` for standard output. */
  readonly csv?: string | true;
  readonly html?: string | true;
  readonly matches?: string;
}

/** Refuses at once what would otherwise fail only after the run. */
export function checkOutput({ json, csv, html }: OutputFlags): void {
  if ([json, csv, html].filter((flag) => flag === true).length > 1)
    throw new UsageError("Only one of --json, --csv and --html can go to standard output. Give the others a file.");
  for (const [flag, file] of Object.entries({ csv, html })) {
    if (typeof file !== "string") continue;
    if (/\.(lud|ya?ml|jsonl?)$/i.test(file) || (csv === html && flag === "html"))
      throw new UsageError(`--${flag} would write over ${file}. Give it a file of its own, such as report.${flag}.`);
    if (!stats(dirname(file))?.isDirectory() || stats(file)?.isDirectory())
      throw InputError.of("cannot-write", "Cannot write here: name a file in a folder that exists.", { file });
  }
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

/** Each analysis has its rules beside its matches, where `replay` looks for them. */
function saveMatches(result: Result, folder: string): void {
  const analyses = analysesOf(result);
  for (const [i, { game, label, texts, typical, failures }] of analyses.entries()) {
    const within = analyses.length > 1 ? `${i + 1}-${slug(label)}/` : "";
    const rules = texts ? [...Object.entries(texts.subgames), [game, texts.rules]] : [];
    for (const [name, text] of rules) addFile(folder, within + fileNameFor(name), text);
    const matches = [["typical", typical?.match], ...failures.map(({ match }, n) => [`failed-${n + 1}`, match])];
    for (const [name, match] of matches)
      if (match) addFile(folder, `${within}${name}.json`, `${JSON.stringify(match, null, 2)}\n`);
  }
}

export async function showResult(result: Result, flags: OutputFlags, terminal: Terminal): Promise<void> {
  checkOutput(flags);
  const { json, csv, html, matches } = flags;
  if (json) terminal.output.write(`${jsonOf(result)}\n`);
  else if (csv !== true && html !== true) say(terminal.output, inWords(result));
  const deliver = (to: string | true, text: string) => {
    if (to === true) return terminal.output.write(text);
    writeAtomically(to, text);
    return say(terminal.errors, `Wrote ${to}.`);
  };
  if (csv) deliver(csv, resultCsv(result));
  if (html) deliver(html, await htmlOf(result));
  if (matches === undefined) return;
  saveMatches(result, matches);
  say(terminal.errors, `The matches are in ${matches}, for astragal replay.`);
}

export const output: Output<Spec, Result, OutputFlags> = {
  addFlags: (command) =>
    command
      .option("--json", "report as JSON")
      .option("--csv [file]", "write every figure of an analysis as CSV (default: to standard output)")
      .option("--html [file]", "write an analysis as one page with plots (default: to standard output)")
      .option("--matches <folder>", "save the typical match of an analysis, and those that failed"),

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
