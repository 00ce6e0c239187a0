import { Command } from "commander";
import { filesUnder, stats } from "../../node/index.js";
import { difference, Ledger, RunFile, walkRounds, whatIsMissing } from "../../node/runs/index.js";
import { InputError, UsageError } from "../../tooling/problems/index.js";
import { withExamples } from "../flags.js";
import { conclude } from "../runs/conclude.js";
import { OUTPUTS, outputOf } from "../runs/outputs.js";
import { say, type Terminal } from "../terminal.js";

export async function addMerge(program: Command, terminal: Terminal): Promise<void> {
  const command = program
    .command("merge")
    .description("report on a run from its results files, such as those of its shards")
    .argument("<file...>", "results files of one experiment, or folders of them")
    .option("--partial", "report on what there is, although units are missing");
  const kindsOfFlag = new Map<string, string[]>();
  for (const [name, load] of Object.entries(OUTPUTS)) {
    const own = new Command();
    (await load()).addFlags(own);
    for (const option of own.options) {
      const others = kindsOfFlag.get(option.attributeName()) ?? [];
      if (others.length === 0) command.addOption(option);
      kindsOfFlag.set(option.attributeName(), [...others, name]);
    }
  }
  withExamples(command, "astragal merge part-1.jsonl part-2.jsonl --json", "astragal merge shards/ --partial");

  command.action(async (paths: string[], given: { readonly partial?: boolean }) => {
    const ledger = new Ledger(openAll(paths, terminal));
    const { kind } = ledger.header.job;
    const output = await outputOf(ledger);
    for (const option of command.options) {
      const name = option.attributeName();
      if (command.getOptionValueSource(name) === "cli" && kindsOfFlag.get(name)?.includes(kind) === false)
        throw new UsageError(`${option.long} has no meaning for a run of the kind ${kind}.`);
    }
    const flags = { ...given, inputs: ledger.files.map(({ path }) => path) };
    output.check?.(flags);
    await walkRounds(ledger);
    const lack = whatIsMissing(ledger);
    if (lack && (!flags.partial || ledger.done === 0)) {
      const suggestion = `Finish the run${ledger.done > 0 ? ", or add --partial for a report on the rest" : ""}.`;
      throw InputError.of("missing-units", lack, { suggestion });
    }
    if (lack) say(terminal.errors, `${lack} The figures leave them out.`);
    await conclude(terminal, flags, ledger);
  });
}

function openAll(paths: readonly string[], terminal: Terminal): RunFile[] {
  const files: RunFile[] = [];
  for (const path of paths.flatMap((named) =>
    stats(named)?.isDirectory() ? filesUnder(named, /\.jsonl$/, 1) : named,
  )) {
    const file = RunFile.toRead(path);
    if (!file) say(terminal.errors, `No run has begun in ${path}.`);
    else if (files.push(file) > 1 && file.header.experiment !== files[0].header.experiment) {
      const message = `This is another experiment than ${files[0].path}: ${difference(file.header, files[0].header)}.`;
      throw InputError.of("other-experiment", message, { file: path });
    }
  }
  if (files.length === 0) throw InputError.of("not-found", "There are no results here.", { file: paths[0] });
  return files;
}
