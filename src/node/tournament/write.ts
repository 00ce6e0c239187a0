import { checkDistinct, type Permission } from "../outputs/overwrite.js";
import type { StoredRun } from "../runs/fold.js";
import { addFile, checkFolder, folderOfGame, resultsIn, rulesFiles, writeResults } from "./folder.js";
import { type Finished, outcomeIn, type Spec, type Summary, scheduleOf } from "./job.js";
import type { MatchEntry } from "./results.js";

type Held = StoredRun<Spec, Summary, Finished>;

function* matchesOf({ job, units, results }: Held): Generator<[MatchEntry, Finished]> {
  const fixtures = scheduleOf(job);
  for (const [unit, finished] of results()) {
    const fixture = fixtures.at(unit);
    const name = `${fixture.number}`.padStart(`${units}`.length, "0");
    const file = `${folderOfGame(fixture.game, job.spec.games[fixture.game].entry.name)}/${name}.json`;
    yield [{ ...fixture, ...outcomeIn(job.spec, finished), ...(finished.saved ? { file } : {}) }, finished];
  }
}

/** Piece by piece, with a line for each match, so that the matches are never in memory together. */
export function* tournamentJson(run: Held, extra: object = {}): Generator<string> {
  const head = {
    format: "astragal-tournament",
    // Since version 2 seeds may be secrets, and since 3 time-outs and repeats are told apart.
    version: 3,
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

export function writeTournament(run: Held, folder: string, permission: Permission): void {
  const { games } = run.job.spec;
  checkFolder(folder, games, run.experiment, permission);
  checkDistinct([resultsIn(folder)], permission.inputs);
  for (const [i, game] of games.entries())
    for (const [name, text] of rulesFiles(game))
      addFile(folder, `${folderOfGame(i, game.entry.name)}/${name}`, text, permission);
  for (const [{ file }, { saved }] of matchesOf(run))
    if (file) addFile(folder, file, `${JSON.stringify(saved, null, 2)}\n`, permission);
  writeResults(folder, tournamentJson(run));
}
