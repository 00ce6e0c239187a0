/** Who won how often, from the tallies of an experiment. Every interval counts distinct matches. */
import { nameOf } from "../experiment/agents.js";
import type { Plan, Stage } from "../experiment/plan.js";
import { countOf, distinctIn, momentsOf, playedIn, type Tally } from "../experiment/tally.js";
import { MEASURES, type Measure } from "../measures.js";
import type { Analysis, Rung, Strength } from "../result.js";
import { type Moments, meanOf, type Rate, rateOf, scoreOf, thinned } from "../statistics/intervals.js";

/** The part of a `Strength` that needs no game. */
export type Showing = Omit<Strength, "endings" | "openings" | "lengths" | "medianLength">;

/** All that a judgement stands on. */
export interface Results extends Pick<Analysis, "ladder" | "solved"> {
  readonly agents: Plan["agents"];
  readonly strengths: readonly Showing[];
}

/** Runs of version 1 noted a half for each time-out, which this takes out again. */
export function ofEnded([n, sum, squares]: Moments, ended: number): Moments {
  const left = Math.max(0, Math.min(ended, sum - (n - ended) / 2));
  return [ended, left, Math.max(left ** 2 / (ended || 1), Math.min(left, squares - (n - ended) / 4))];
}

export function sampleIn({ agents }: Plan, { agent }: Stage, tally: Tally) {
  const matches = playedIn(tally);
  const distinct = agents[agent].agent === "random" ? matches : distinctIn(tally);
  const portion = distinct / matches || 1;
  const share = (key: string) => rateOf(countOf(tally, key), matches, distinct);
  const [failed, ended] = [countOf(tally, "failed"), matches - countOf(tally, "outcome timeout")];
  return {
    portion,
    share,
    score: (key: string) => scoreOf(thinned(ofEnded(momentsOf(tally, key), ended), portion)),
    counts: { matches, distinctMatches: distinct },
    others: {
      draws: share("outcome draw"),
      timeouts: share("outcome timeout"),
      failed: rateOf(failed, matches + failed),
    },
  };
}

export function winRatesOf(plan: Plan, stage: Stage, tally: Tally): Rate[] {
  const keys = stage.kind === "rung" ? ["outcome win", "outcome loss"] : plan.camps.map((_, i) => `wins ${i + 1}`);
  return keys.map(sampleIn(plan, stage, tally).share);
}

function showingOf(plan: Plan, stage: Stage, tally: Tally): Showing {
  const { portion, share, score, counts, others } = sampleIn(plan, stage, tally);
  const measures = Object.entries<Measure>(MEASURES).flatMap(([name, { isShare }]) => {
    const mean = meanOf(thinned(momentsOf(tally, name), portion), isShare ? 1 : undefined);
    return mean ? [[name, mean] as const] : [];
  });
  return {
    agent: nameOf(plan.agents[stage.agent]),
    ...counts,
    maxMoves: stage.maxMoves,
    winRates: winRatesOf(plan, stage, tally),
    ...others,
    ...(new Set(plan.camps).size < 2 && { losses: share("outcome loss") }),
    scores: plan.camps.map((_, i) => score(`score ${i + 1}`)),
    measures: Object.fromEntries(measures),
  };
}

function rungOf(plan: Plan, stage: Stage, tally: Tally): Rung {
  const { score, counts, others } = sampleIn(plan, stage, tally);
  const [wins, losses] = winRatesOf(plan, stage, tally);
  const [agent, rival] = [stage.agent, stage.agent - 1].map((i) => nameOf(plan.agents[i]));
  return { agent, rival, ...counts, score: score("score"), wins, losses, ...others };
}

export function resultsOf(plan: Plan, tallies: readonly Tally[]): Results {
  const each = <T>(kind: Stage["kind"], read: (plan: Plan, stage: Stage, tally: Tally) => T) =>
    plan.stages.flatMap((stage, i) => (stage.kind === kind ? [read(plan, stage, tallies[i])] : []));
  const solved = tallies.find((tally) => tally.solved !== undefined)?.solved;
  return {
    agents: plan.agents,
    strengths: each("self", showingOf),
    ladder: each("rung", rungOf),
    ...(solved !== undefined && { solved }),
  };
}
