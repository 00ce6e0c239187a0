/** Writes a finished tournament's folder, and reports on it. */
import { once } from "node:events";
import { checkDistinct, type Permission, withForceFlag } from "../../node/outputs/overwrite.js";
import type { Output, StoredRun } from "../../node/runs/kinds.js";
import {
  addFile,
  checkFolder,
  folderOfGame,
  newFolder,
  resultsIn,
  rulesFiles,
  writeResults,
} from "../../node/tournament/folder.js";
import { type Finished, type Spec, type Summary, scheduleOf } from "../../node/tournament/job.js";
import { inWords, type MatchEntry } from "../../node/tournament/results.js";
import { InputError } from "../../tooling/problems.js";
import { say } from "../terminal.js";

export interface OutputFlags extends Permission {
  readonly out?: string;
  readonly json?: boolean;
}

type Held = StoredRun<Spec, Summary, Finished>;

function* matchesOf({ job, units, results }: Held): Generator<[MatchEntry, Finished]> {
  const fixtures = scheduleOf(job);
  for (const [unit, finished] of results()) {
    const fixture = fixtures.at(unit);
    const name = `${fixture.number}`.padStart(`${units}`.length, "0");
    const file = `${folderOfGame(fixture.game, job.spec.games[fixture.game].entry.name)}/${name}.json`;
    yield [{ ...fixture, ...finished.outcome, ...(finished.saved ? { file } : {}) }, finished];
  }
}

/** Piece by piece, with a line for each match, so that the matches are never in memory together. */
function* asJson(run: Held, extra: object = {}): Generator<string> {
  const head = {
    format: "astragal-tournament",
    // In version 2, seeds may be secrets.
    version: run.job.secret === undefined ? 1 : 2,
    experiment: run.experiment,
    ...extra,
    ...run.report.results,
  };
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "matches": [`;
  let comma = "";
  for (const [match] of matchesOf(run)) {
    yield `${comma}\n    ${JSON.stringify(match)}`;
    comma = ",";
  }
  yield "\n  ]\n}\n";
}

export const output: Output<Spec, Summary, OutputFlags, Finished> = {
  addFlags: (command) =>
    withForceFlag(command)
      .option("--out <folder>", "the folder for a tournament's matches (default: the first free tournament-N)")
      .option("--json", "report as JSON"),

  async show(run, flags, terminal) {
    const { out, json } = flags;
    const { games } = run.job.spec;
    const folder = out ?? newFolder();
    checkFolder(folder, games, run.experiment, flags);
    checkDistinct([resultsIn(folder)], flags.inputs);
    for (const [i, game] of games.entries())
      for (const [name, text] of rulesFiles(game))
        addFile(folder, `${folderOfGame(i, game.entry.name)}/${name}`, text, flags);
    for (const [{ file }, { saved }] of matchesOf(run))
      if (file) addFile(folder, file, `${JSON.stringify(saved, null, 2)}\n`, flags);
    writeResults(folder, asJson(run));

    const { results, mishaps } = run.report;
    if (!json) say(terminal.output, inWords(results, run.folded, mishaps, folder));
    else
      for (const piece of asJson(run, { folder }))
        if (!terminal.output.write(piece)) await once(terminal.output, "drain");
    if (mishaps.faults > 0) throw new InputError([]);
  },
};
