/** An experiment as numbered units, each a stretch of the matches of one stage of one game. */
import type { Game } from "../../engine/index.js";
import { summarise } from "../findings/summary.js";
import type { Analysis } from "../result.js";
import type { JobKind } from "../runs/job.js";
import { MOST_UNITS } from "../runs/job.js";
import type { Plan } from "./plan.js";
import { StagePlayer } from "./stage.js";
import { addTally, emptyTally, type Tally } from "./tally.js";

export interface Variant {
  readonly label: string;
  readonly plan: Plan;
}

export interface Experiment<V extends Variant = Variant> {
  readonly variants: readonly V[];
}

/** A run of units of one size. */
interface Block {
  readonly variant: number;
  readonly stage: number;
  readonly first: number;
  readonly end: number;
  readonly size: number;
  readonly cost: number;
  readonly units: number;
}

export interface Totals {
  readonly experiment: Experiment;
  /** By variant and stage. */
  readonly tallies: readonly (readonly Tally[])[];
}

const UNIT_MICROSECONDS = 200_000;
/** Even a stage that costs next to nothing has this many units, so that it can be shared out. */
const LEAST_UNITS = 8;

const known = new WeakMap<Experiment, readonly Block[]>();

/** The costliest matches come first, so that no worker is left alone with one at the end. */
function blocksOf(experiment: Experiment): readonly Block[] {
  const found = known.get(experiment);
  if (found) return found;
  const spans = experiment.variants.flatMap(({ plan }, variant) =>
    plan.stages.flatMap(({ matches, watched, costs }, stage) => [
      { variant, stage, first: 0, end: watched, cost: costs[0] },
      { variant, stage, first: watched, end: matches, cost: costs[1] },
    ]),
  );
  const mostUnits = Math.floor(MOST_UNITS / spans.length);
  const blocks = spans
    .filter(({ first, end }) => end > first)
    .map((span) => {
      const matches = span.end - span.first;
      const size = Math.ceil(
        Math.max(Math.min(UNIT_MICROSECONDS / span.cost, matches / LEAST_UNITS), matches / mostUnits),
      );
      return { ...span, size, units: Math.ceil(matches / size) };
    })
    .sort((a, b) => b.cost - a.cost);
  known.set(experiment, blocks);
  return blocks;
}

function unitOf(experiment: Experiment, unit: number) {
  let left = unit;
  for (const { variant, stage, first, end, size, cost, units } of blocksOf(experiment)) {
    if (left < units)
      return { variant, stage, cost, first: first + left * size, count: Math.min(size, end - first - left * size) };
    left -= units;
  }
  throw new RangeError(`the experiment has no unit ${unit}`);
}

/** `gameOf` compiles a variant, or knows its game already. The report has an analysis for each variant. */
export function experimentKind<V extends Variant>(
  gameOf: (variant: V) => Game | Promise<Game>,
  signal?: AbortSignal,
): JobKind<Experiment<V>, Tally, Totals, Analysis[]> {
  return {
    units: ({ spec }) => blocksOf(spec).reduce((sum, { units }) => sum + units, 0),
    weight({ spec }, unit) {
      const { cost, count } = unitOf(spec, unit);
      return cost * count;
    },
    open({ spec, seed }) {
      const players: StagePlayer[] = [];
      return async (unit) => {
        const { variant, stage, first, count } = unitOf(spec, unit);
        const { plan } = spec.variants[variant];
        players[variant] ??= new StagePlayer(await gameOf(spec.variants[variant]), plan, signal);
        return players[variant].play(plan.stages[stage], seed, first, count);
      };
    },
    start: ({ spec }) => ({ experiment: spec, tallies: spec.variants.map(({ plan }) => plan.stages.map(emptyTally)) }),
    fold({ experiment, tallies }, result, unit) {
      const { variant, stage } = unitOf(experiment, unit);
      addTally(tallies[variant][stage], result);
    },
    async finish({ tallies }, { spec, seed }) {
      const analyses: Analysis[] = [];
      for (const [i, variant] of spec.variants.entries())
        analyses.push(summarise(await gameOf(variant), variant, tallies[i], seed));
      return analyses;
    },
  };
}
