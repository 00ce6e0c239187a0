import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { type Imported, importDump } from "../../catalogue/import/dlp.js";
import { ValueError } from "../../catalogue/text.js";
import { decodeAny } from "../../language/decode.js";
import { makeFolder, readBytes, stats, writeAtomically } from "../files.js";
import { withExamples } from "../flags.js";
import { fileError, formatProblem, InputError, type Problem } from "../problems.js";
import { report, say, type Terminal } from "../terminal.js";
import { counted } from "../words.js";

interface Flags {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const LARGEST_DUMP = 400e6;

export function addImport(program: Command, terminal: Terminal): void {
  const command = program
    .command("import")
    .description("turn a dump of the Digital Ludeme Project's database into catalogue files")
    .argument("<dump>", "the .sql file")
    .requiredOption("--out <dir>", "the folder to write to")
    .option("--force", "replace files that differ from what the dump gives")
    .option("--json", "report as JSON");
  withExamples(command, "astragal import ludiiGames.sql --out dlp", "astragal evidence senet --catalogue dlp");
  command.action((file: string, flags: Flags) => {
    const { files, counts, problems: faults } = readDump(file);
    const written = write(files, flags);
    const problems = faults.map(
      ({ line, message, skipped }): Problem => ({
        severity: "warning",
        code: skipped ? "bad-row" : "bad-field",
        file,
        line,
        message,
      }),
    );
    for (const problem of problems) say(terminal.errors, formatProblem(problem));
    const skipped = faults.filter((fault) => fault.skipped).length;
    report(terminal, flags, { ok: true, ...counts, skipped, out: flags.out, written, problems }, () =>
      [
        `Imported ${counted(counts.games, "game")}, ${counted(counts.rulesets, "ruleset")},`,
        `${counted(counts.evidence, "evidence record")} and ${counted(counts.sources, "source")} into ${flags.out}.`,
        ...(skipped > 0 ? [`${counted(skipped, "row")} could not be read.`] : []),
        ...(written < files.size ? [`${counted(files.size - written, "file was", "files were")} up to date.`] : []),
      ].join(" "),
    );
  });
}

function readDump(file: string): Imported {
  const refuse = (message: string) => InputError.of("bad-dump", message, { file });
  const bytes = readBytes(file, stats(file)?.isFile() ? Math.min(stats(file)?.size ?? 0, LARGEST_DUMP) : LARGEST_DUMP);
  if (bytes.length > LARGEST_DUMP) throw refuse(`This file is larger than the limit of ${LARGEST_DUMP / 1e6} MB.`);
  if (["PK", "\x1f\x8b"].includes(String.fromCharCode(bytes[0], bytes[1])))
    throw refuse("This file is compressed. Unpack it, and import the .sql file.");
  try {
    return importDump(decodeAny(bytes));
  } catch (error) {
    throw error instanceof ValueError ? refuse(error.message) : error;
  }
}

/** Writes nothing if anything would be lost. Gives the number of files written. */
function write(files: Imported["files"], { out, force }: Flags): number {
  if (stats(out)?.isDirectory() === false) throw InputError.of("cannot-write", "This is not a folder.", { file: out });
  const due = [...files]
    .map(([name, text]) => ({ path: join(out, name), text }))
    .filter(({ path, text }) => contentOf(path) !== text);
  const lost = due.filter(({ path }) => stats(path));
  if (lost.length > 0 && !force) {
    const others = lost.length > 1 ? `, as would ${counted(lost.length - 1, "other file")}` : "";
    const suggestion = "Nothing was written. Choose another folder with --out, or add --force.";
    throw InputError.of("would-overwrite", `This file would be overwritten${others}.`, {
      file: lost[0].path,
      suggestion,
    });
  }
  for (const { path, text } of due) {
    try {
      makeFolder(dirname(path));
    } catch (error) {
      throw fileError("write", path, error);
    }
    // The dump can give them again, so waiting for the disk after each is not worth its time.
    writeAtomically(path, text, { flush: false });
  }
  return due.length;
}

function contentOf(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}
