import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compareAnalyses } from "../../analysis/compare.js";
import { completed, nameOf } from "../../analysis/experiment/agents.js";
import { verdictOf } from "../../analysis/findings/verdict.js";
import { parseResult } from "../../analysis/parse.js";
import { analysesOf } from "../../analysis/result.js";
import { compile } from "../../driver/compile.js";
import { bundled } from "../../engine/games.test-support.js";
import { rulesHash } from "../../engine/saved.js";
import { readExperiment } from "../../node/analysis/experiment-file.js";
import { agentsOf } from "../../node/analysis/settings.js";
import { PACKAGE_ROOT } from "../../node/files.js";
import { METHOD } from "../../node/runs/format.js";

describe.each(readdirSync(join(PACKAGE_ROOT, "studies")))("the study %s", (name) => {
  const file = (part: string) => join(PACKAGE_ROOT, "studies", name, part);

  test("has an answer, and a result for today's rules", async () => {
    const { contenders } = await readExperiment(file("experiment.yaml"));
    const analyses = analysesOf(parseResult(readFileSync(file("result.json"), "utf8")));
    expect(analyses.map(({ label, rules }) => [label, rules])).toEqual(
      contenders.map(({ label, game }) => [label, rulesHash(game)]),
    );
    expect(existsSync(file("README.md"))).toBe(true);
  });

  test("has a result for the agents that it names, with 400 matches of each", async () => {
    const { settings } = await readExperiment(file("experiment.yaml"));
    const named = agentsOf(settings.agents).map((agent) => nameOf(completed(agent)));
    for (const { agents, training, seed, method, strengths } of analysesOf(
      parseResult(readFileSync(file("result.json"), "utf8")),
    )) {
      expect([agents.map(({ name }) => name), seed, method]).toEqual([named, settings.seed, METHOD]);
      expect(training).toBe(settings.training ?? training);
      expect(strengths.map(({ matches }) => matches)).toEqual(named.map(() => 400));
    }
  });

  test("has the verdicts that its figures bear", () => {
    const stored = parseResult(readFileSync(file("result.json"), "utf8"));
    expect(stored.verdict).toEqual(compareAnalyses(analysesOf(stored)).verdict);
    for (const analysis of analysesOf(stored)) expect(analysis.verdict).toEqual(verdictOf(analysis));
  });
});

test.each(["Apart, Straight", "Touching, Straight", "Apart, Diagonal", "Touching, Diagonal"])(
  "the hunt of the Battleships study allows the fleets of the bundled game: %s",
  async (ruleset) => {
    const text = readFileSync(join(PACKAGE_ROOT, "studies", "battleships", "hunt.lud"), "utf8");
    const half = await compile(text, { ruleset, options: ["Sea/Full"] });
    const whole = await compile(bundled("battleships"), { ruleset });
    const listed = (match) => match.legalMoves().map(({ notation }) => notation);
    for (let seed = 1; seed <= 5; seed++) {
      const [hunt, match] = [half.start(), whole.start()];
      for (let ship = 1; ship <= 5; ship++) {
        const moves = listed(match).sort();
        expect(listed(hunt).sort()).toEqual(moves);
        for (const one of [hunt, match]) one.play(moves[(37 * seed * ship) % moves.length]);
        match.play(match.legalMoves()[0]);
      }
    }
  },
);
