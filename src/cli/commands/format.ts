import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { archiveOf, gamesAt, isArchive, stats } from "../../node/index.js";
import { counted } from "../../render/words/index.js";
import {
  blaming,
  formatProblem,
  InputError,
  type Problem,
  problemsOf,
  UsageError,
} from "../../tooling/problems/index.js";
import { withExamples } from "../flags.js";
import { report, say, type Terminal } from "../terminal.js";

interface Flags {
  readonly check?: boolean;
  readonly json?: boolean;
}

const STANDARD_INPUT = "standard input";

export function addFormat(program: Command, terminal: Terminal): void {
  const command = program
    .command("format")
    .description("indent and space .lud files where they lie, keeping their rules and comments")
    .argument("<files...>", ".lud files, folders of them, or - to go from standard input to standard output")
    .option("--check", "write nothing, and fail if a file would change")
    .option("--json", "report as JSON");
  withExamples(command, "astragal format my-game.lud", "astragal format games/ --check");
  command.action((names: readonly string[], flags: Flags) => {
    if (!names.includes("-")) return formatFiles(names, flags, terminal);
    if (names.length > 1 || flags.json) throw new UsageError("- goes with no other file, and not with --json");
    return formatInput(flags, terminal);
  });
}

async function formatInput({ check }: Flags, terminal: Terminal): Promise<void> {
  const { formatBytes } = await import("../../node/format.js");
  const bytes = await buffer(terminal.input);
  const formatted = await blaming(STANDARD_INPUT, () => formatBytes(bytes, STANDARD_INPUT));
  if (!check) terminal.output.write(formatted);
  else if (!formatted.equals(bytes)) throw InputError.of("unformatted", "It would change.", { file: STANDARD_INPUT });
}

/** Only what is named as a `.lud` file is rewritten: never a bundled game by its id, nor a file that a wildcard caught. */
function filesAt(file: string): string[] {
  const found = stats(file);
  if (archiveOf(file) || (found?.isFile() && isArchive(file)))
    throw InputError.of("cannot-format", "The games of an archive cannot be formatted.", { file });
  if (!found) throw InputError.of("not-found", "There is no such file or folder.", { file });
  if (!found.isDirectory() && !/\.lud$/i.test(file))
    throw InputError.of("cannot-format", "This is not a .lud file, and is left alone.", { file });
  return gamesAt(file);
}

async function formatFiles(names: readonly string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { formatFile } = await import("../../node/format.js");
  const changed: string[] = [];
  const problems: Problem[] = [];
  let [unchanged, failed] = [0, 0];
  const attempt = <T>(file: string, work: () => T): T | undefined => {
    try {
      return work();
    } catch (error) {
      const found = problemsOf(error, file);
      problems.push(...found);
      failed++;
      for (const problem of found) say(terminal.errors, formatProblem(problem));
      return undefined;
    }
  };
  const verb = flags.check ? "would change" : "changed";
  for (const file of new Set(names.flatMap((name) => attempt(name, () => filesAt(name)) ?? []))) {
    const changes = attempt(file, () => formatFile(file, flags));
    if (changes === false) unchanged++;
    if (!changes) continue;
    changed.push(file);
    if (!flags.json) say(terminal.output, `${file}: ${verb}`);
  }
  const ok = failed === 0 && !(flags.check && changed.length > 0);
  const summary = `${counted(changed.length, "file")} ${verb}, ${unchanged} in order, ${failed} failed.`;
  report(terminal, flags, { ok, changed, unchanged, problems }, () => summary);
  if (!ok) throw new InputError([]);
}
