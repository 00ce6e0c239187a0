import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compareAnalyses } from "../../analysis/compare.js";
import { verdictOf } from "../../analysis/findings/verdict.js";
import { parseResult } from "../../analysis/parse.js";
import { analysesOf } from "../../analysis/result.js";
import { rulesHash } from "../../engine/saved.js";
import { readExperiment } from "../../node/analysis/experiment-file.js";
import { PACKAGE_ROOT } from "../../node/files.js";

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

  test("has the verdicts that its figures bear", () => {
    const stored = parseResult(readFileSync(file("result.json"), "utf8"));
    expect(stored.verdict).toEqual(compareAnalyses(analysesOf(stored)).verdict);
    for (const analysis of analysesOf(stored)) expect(analysis.verdict).toEqual(verdictOf(analysis));
  });
});
