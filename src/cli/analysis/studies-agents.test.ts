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

  // Training takes seconds, so the first and the last set of rules stand for all.
  test.each([0, analyses.length - 1].map((i) => [analyses[i].label, i]))(
    "today's agents, trained anew, play the stored match of %s",
    async (_, i) => {
      const { contenders, settings } = await readExperiment(file("experiment.yaml"));
      const [{ game }, { agents, training, typical, seed }] = [contenders[i], analyses[i]];
      const strongest = agents.length - 1;
      const model = await trained(game, training);
      const stored = typical.match.moves.map(({ move }) => move);
      const follower = {
        see({ history }, made) {
          if (made && made.move.notation !== stored[history.length - 1]) throw new Error("another match");
        },
      };
      // A result does not say which of its first matches it kept.
      const alike = [];
      for (let number = 0; number < MOST.kept; number++) {
        const fixture = {
          agents: new Array(game.players).fill(agents[strongest]),
          seed: derivedSeed(seed, strongest, 0, number),
          maxMoves: settings.maxMoves ?? Infinity,
        };
        const { match, values } = await play(game, fixture, { model }, [follower]);
        if (match) alike.push({ moves: match.history.length, values });
      }
      expect(alike).toContainEqual({ moves: stored.length, values: typical.values });
    },
  );
});
