import { join } from "node:path";
import type { Command } from "commander";
import { DumpError, importDump } from "../../catalogue/import/index.js";
import type { Imported } from "../../catalogue/index.js";
import { decode } from "../../language/index.js";
import { readBytes, stats } from "../../node/index.js";
import { unchanging, writeOutputs } from "../../node/outputs/index.js";
import { counted } from "../../render/words/index.js";
import { formatProblem, InputError, type Problem } from "../../tooling/problems/index.js";
import { withExamples } from "../flags.js";
import { report, say, type Terminal } from "../terminal.js";

interface Flags {
  readonly out: string;
  readonly force?: boolean;
  readonly partial?: boolean;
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
    .option("--partial", "import what there is, although the dump is cut short")
    .option("--json", "report as JSON");
  withExamples(command, "astragal import ludiiGames.sql --out dlp", "astragal evidence senet --catalogue dlp");
  command.action((file: string, flags: Flags) => {
    const { files, counts, problems: faults } = readDump(file, flags);
    const written = write(files, file, flags);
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

function readDump(file: string, { partial }: Flags): Imported {
  const refuse = (message: string) => InputError.of("bad-dump", message, { file });
  const bytes = readBytes(file, stats(file)?.isFile() ? Math.min(stats(file)?.size ?? 0, LARGEST_DUMP) : LARGEST_DUMP);
  if (bytes.length > LARGEST_DUMP) throw refuse(`This file is larger than the limit of ${LARGEST_DUMP / 1e6} MB.`);
  if (["PK", "\x1f\x8b"].includes(String.fromCharCode(bytes[0], bytes[1])))
    throw refuse("This file is compressed. Unpack it, and import the .sql file.");
  try {
    return importDump(decode(bytes), { partial });
  } catch (error) {
    if (!(error instanceof DumpError)) throw error;
    throw InputError.of("bad-dump", error.message, { file, line: error.line, suggestion: error.suggestion });
  }
}

/** Writes nothing if anything would be lost. Gives the number of files written. */
function write(files: Imported["files"], dump: string, { out, force }: Flags): number {
  if (stats(out)?.isDirectory() === false) throw InputError.of("cannot-write", "This is not a folder.", { file: out });
  const kind = unchanging("what the dump gives");
  const outputs = Array.from(files, ([name, content]) => ({ file: join(out, name), content, kind, isInTree: true }));
  return writeOutputs(outputs, { force, inputs: [dump] });
}
