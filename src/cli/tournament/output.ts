/** Writes a finished tournament's folder, and reports on it. */

import { once } from "node:events";
import type { Permission } from "../../node/outputs/index.js";
import type { Finished, Spec, Summary } from "../../node/tournament/index.js";
import { inWords, newFolder, tournamentJson, writeTournament } from "../../node/tournament/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { withForceFlag } from "../flags.js";
import type { Output } from "../runs/outputs.js";
import { say } from "../terminal.js";

export interface OutputFlags extends Permission {
  readonly out?: string;
  readonly json?: boolean;
}

export const output: Output<Spec, Summary, OutputFlags, Finished> = {
  addFlags: (command) =>
    withForceFlag(command)
      .option("--out <folder>", "the folder for a tournament's matches (default: the first free tournament-N)")
      .option("--json", "report as JSON"),

  async show(run, flags, terminal) {
    const { out: folder = newFolder(), json } = flags;
    writeTournament(run, folder, flags);
    const { results, mishaps } = run.report;
    if (!json) say(terminal.output, inWords(results, run.folded, mishaps, folder));
    else
      for (const piece of tournamentJson(run, { folder }))
        if (!terminal.output.write(piece)) await once(terminal.output, "drain");
    if (mishaps.faults > 0) throw new InputError([]);
  },
};
