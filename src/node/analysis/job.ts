/** An analysis or a comparison as a job that any machine can run: its spec holds the rules' texts. */
import { compareAnalyses } from "../../analysis/compare.js";
import { type Experiment, experimentKind, type Variant } from "../../analysis/experiment/job.js";
import type { Analysis, Comparison } from "../../analysis/result.js";
import type { Job } from "../../analysis/runs/job.js";
import { compileTexts, type Texts } from "../../analysis/texts.js";

export interface Entrant extends Variant {
  readonly texts: Texts;
  readonly options: readonly string[];
  /** A run that does not say was begun with Ludii's bugs. */
  readonly asLudii?: boolean;
}

export interface Spec extends Experiment<Entrant> {
  /** Of a comparison, if its games' names will not do. */
  readonly title?: string;
}

const kind = experimentKind<Entrant>(({ texts, options, asLudii = true }) => compileTexts(texts, options, asLudii));

export const analysis = {
  ...kind,
  async finish(totals: Parameters<typeof kind.finish>[0], job: Job<Spec>): Promise<Analysis | Comparison> {
    const { variants, title } = job.spec;
    const analyses = (await kind.finish(totals, job)).map((one, i) => ({ ...one, texts: variants[i].texts }));
    return analyses.length === 1 ? analyses[0] : compareAnalyses(analyses, title);
  },
};
