/** An analysis of version 1 as today's method would have it, so that it can be set beside others. */
import { type Analysis, RESULT_VERSION, type Rung, type Strength } from "../result.js";
import { type Mean, type Rate, rateOf, scoreOf, thinned } from "../statistics/intervals.js";
import { ofEnded } from "./results.js";
import { verdictOf } from "./verdict.js";
import { oneSided } from "./warnings.js";

const ON_BALANCE = ["forced-win", "unwinnable", "one-sided", "drawish"];

/** A stored score has no sum of squares. It is rebuilt as if all but the draws and time-outs were wins or losses. */
function rescored(score: Rate, { matches, draws, timeouts }: Strength | Rung, portion = 1): Rate {
  if (timeouts.rate === 0 && portion === 1) return score;
  const [sum, halves] = [score.rate * matches, (draws.rate + timeouts.rate) * matches];
  const ended = Math.round(matches * (1 - timeouts.rate));
  return scoreOf(thinned(ofEnded([matches, Number(sum.toFixed(2)), sum - halves / 4], ended), portion));
}

function strengthOf(old: Strength): Strength {
  const { agent, matches, losses } = old;
  const distinct = agent === "random" ? matches : (old.distinctMatches ?? matches);
  const portion = distinct / matches || 1;
  const recounted = ({ rate }: Rate) => rateOf(Math.round(rate * matches), matches, distinct);
  const widened = ({ mean, low, high, n }: Mean): Mean => ({
    mean,
    low: Math.max(0, mean - (mean - low) / Math.sqrt(portion)),
    high: mean + (high - mean) / Math.sqrt(portion),
    n: Math.ceil(n * portion),
  });
  return {
    ...old,
    distinctMatches: distinct,
    scores: losses ? old.scores : old.scores.map((score) => rescored(score, old, portion)),
    ...(portion < 1 && {
      winRates: old.winRates.map(recounted),
      draws: recounted(old.draws),
      timeouts: recounted(old.timeouts),
      ...(losses && { losses: recounted(losses) }),
      measures: Object.fromEntries(Object.entries(old.measures).map(([name, mean]) => [name, widened(mean)])),
    }),
  };
}

export function upgraded(old: Analysis): Analysis {
  if (old.version === RESULT_VERSION) return old;
  const strengths = old.strengths.map(strengthOf);
  const ladder = old.ladder.map((rung) => ({ ...rung, score: rescored(rung.score, rung) }));
  const { winRates, draws, timeouts } = strengths[strengths.length - 1];
  const figures = { ...old, strengths, ladder, winRates, draws, timeouts };
  const warnings = [...oneSided(figures), ...old.warnings.filter(({ code }) => !ON_BALANCE.includes(code))];
  return { ...figures, version: RESULT_VERSION, verdict: verdictOf(figures), warnings };
}
