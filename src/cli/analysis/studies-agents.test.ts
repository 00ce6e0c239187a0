import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { play } from "../../analysis/experiment/play.js";
import { MOST } from "../../analysis/experiment/tally.js";
import { trained } from "../../analysis/experiment/training.js";
import { parseResult } from "../../analysis/parse.js";
import { analysesOf } from "../../analysis/result.js";
import { derivedSeed } from "../../analysis/tournament/schedule.js";
import { readExperiment } from "../../node/analysis/experiment-file.js";
import { PACKAGE_ROOT } from "../../node/files.js";

describe.each(readdirSync(join(PACKAGE_ROOT, "studies")))("the study %s", (name) => {
  const file = (part) => join(PACKAGE_ROOT, "studies", name, part);
  const analyses = analysesOf(parseResult(readFileSync(file("result.json"), "utf8")));

  test.each(analyses.map(({ label }, i) => [label, i]))(
    "today's agents, trained anew, play the stored match of %s",
    async (_, i) => {
      const { contenders, settings } = await readExperiment(file("experiment.yaml"));
      const [{ game }, { agents, training, typical, seed }] = [contenders[i], analyses[i]];
      const strongest = agents.length - 1;
      const seeds = Array.from({ length: MOST.kept }, (_, number) => derivedSeed(seed, strongest, 0, number));
      const fixture = {
        agents: new Array(game.players).fill(agents[strongest]),
        seed: seeds.find((one) => derivedSeed(one, 0) === typical.match.seed),
        maxMoves: settings.maxMoves ?? Infinity,
      };
      const { match, values } = await play(game, fixture, { model: await trained(game, training) });
      expect(match.history.map(({ move }) => move.notation)).toEqual(typical.match.moves.map(({ move }) => move));
      expect(values).toEqual(typical.values);
    },
  );
});
