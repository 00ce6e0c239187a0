/** From the tallies of an experiment to its figures. */
import type { Game } from "../../engine/index.js";
import { rulesHash } from "../../engine/index.js";
import { RELEASE } from "../../release.js";
import { nameOf } from "../experiment/agents.js";
import { seatsOf } from "../experiment/ending.js";
import type { Variant } from "../experiment/job.js";
import type { Plan, Stage } from "../experiment/plan.js";
import { countOf, entriesUnder, MOST, momentsOf, type Tally } from "../experiment/tally.js";
import { MEASURES, type Measure } from "../measures.js";
import {
  ANALYSIS_FORMAT,
  type Analysis,
  type Ending,
  type HeatMaps,
  type Opening,
  RESULT_VERSION,
  type Rung,
  type Strength,
  type TypicalMatch,
} from "../result.js";
import { meanOf, medianOf, rateOf, scoreOf } from "../statistics/intervals.js";
import { verdictOf } from "./verdict.js";
import { warningsOf } from "./warnings.js";

const MOST_OPENINGS = 8;
/** A move that was tried less often comes after all the others. */
const FEWEST_TRIES = 3;
const MOST_BINS = 30;

const byText = (a: string, b: string) => Number(a > b) - Number(a < b);
const playedIn = (tally: Tally) => entriesUnder(tally, "outcome").reduce((sum, [, [n]]) => sum + n, 0);

function sharesIn(tally: Tally) {
  const matches = playedIn(tally);
  const share = (key: string) => rateOf(countOf(tally, key), matches);
  const failed = countOf(tally, "failed");
  return { matches, share, failed: rateOf(failed, matches + failed) };
}

function endingsOf({ build, source }: Game, tally: Tally): Ending[] {
  const { share } = sharesIn(tally);
  const rules = build.endRules.map((span, i): Ending => {
    const { line, column, lineText } = source.locate(span);
    return { cause: "rule", line, column, text: lineText.trim().slice(0, 200), ...share(`rule ${i}`) };
  });
  const others: Ending[] = [
    { cause: "all-passed", text: "Everybody passed", ...share("allPassed") },
    { cause: "limit", text: "The limit on moves", ...share("limit") },
  ];
  return [...rules, ...others.filter(({ rate }) => rate > 0)];
}

/** By the low end of the score's interval, so that one lucky match does not put a move on top. */
function openingsOf(tally: Tally): Opening[] {
  const tried = entriesUnder(tally, "opening");
  const matches = tried.reduce((sum, [, [n]]) => sum + n, 0);
  const isTried = ({ score }: Opening) => Number(score.n >= FEWEST_TRIES);
  return tried
    .map(([move, moments]) => ({ move, played: rateOf(moments[0], matches), score: scoreOf(moments) }))
    .sort(
      (a, b) => isTried(b) - isTried(a) || b.score.low - a.score.low || b.score.n - a.score.n || byText(a.move, b.move),
    )
    .slice(0, MOST_OPENINGS);
}

function binned(lengths: readonly (readonly [number, number])[]): Strength["lengths"] {
  const range = lengths.length > 0 ? lengths[lengths.length - 1][0] - lengths[0][0] : 0;
  const scale = 10 ** Math.floor(Math.log10(Math.max(1, range / MOST_BINS)));
  // Even widths keep a game in which one seat mostly moves last from looking like a comb.
  const width = scale * ([1, 2, 4].find((step) => scale * step * MOST_BINS > range) ?? 10);
  const bins = new Map<number, number>();
  for (const [moves, matches] of lengths) {
    const from = moves - (moves % width);
    bins.set(from, (bins.get(from) ?? 0) + matches);
  }
  return [...bins].map(([from, matches]) => ({ from, to: from + width, matches }));
}

function strengthOf(game: Game, plan: Plan, { agent, maxMoves }: Stage, tally: Tally): Strength {
  const { matches, share, failed } = sharesIn(tally);
  const lengths = entriesUnder(tally, "lasted")
    .map(([moves, [n]]) => [Number(moves), n] as const)
    .sort(([a], [b]) => a - b);
  const measures = Object.entries<Measure>(MEASURES).flatMap(([name, { isShare }]) => {
    const mean = meanOf(momentsOf(tally, name), isShare ? 1 : undefined);
    return mean ? [[name, mean] as const] : [];
  });
  const medianLength = medianOf(lengths);
  return {
    agent: nameOf(plan.agents[agent]),
    matches,
    maxMoves,
    winRates: seatsOf(game).map((seat) => share(`wins ${seat}`)),
    draws: share("outcome draw"),
    timeouts: share("outcome timeout"),
    ...(new Set(plan.camps).size < 2 && { losses: share("outcome loss") }),
    failed,
    scores: seatsOf(game).map((seat) => scoreOf(momentsOf(tally, `score ${seat}`))),
    measures: Object.fromEntries(measures),
    ...(medianLength && { medianLength }),
    lengths: binned(lengths),
    endings: endingsOf(game, tally),
    openings: openingsOf(tally),
    ...(tally.prints.length < MOST.prints && { distinctMatches: tally.prints.length }),
  };
}

function rungOf({ agents }: Plan, { agent }: Stage, tally: Tally): Rung {
  const { matches, share, failed } = sharesIn(tally);
  return {
    agent: nameOf(agents[agent]),
    rival: nameOf(agents[agent - 1]),
    matches,
    score: scoreOf(momentsOf(tally, "score")),
    wins: share("outcome win"),
    losses: share("outcome loss"),
    draws: share("outcome draw"),
    timeouts: share("outcome timeout"),
    failed,
  };
}

function heatOf(tally: Tally): HeatMaps {
  const watched = countOf(tally, "coverage");
  const means = (map: keyof HeatMaps) =>
    entriesUnder(tally, map)
      .sort(([a, [, x]], [b, [, y]]) => y - x || byText(a, b))
      .flatMap(([site, [, sum, squares]]) => {
        const mean = meanOf([watched, sum, squares]);
        return mean ? [{ site, ...mean }] : [];
      });
  const travel = means("travel").map(({ site, ...mean }) => {
    const [from, to] = site.split(" ");
    return { from, to, ...mean };
  });
  return { use: means("use"), captures: means("captures"), travel };
}

/** Of the matches that were kept, one that ends in the commonest way, and is nearest to the median in length. */
function typicalOf(tally: Tally, { medianLength }: Strength): TypicalMatch | undefined {
  const commonness = ({ outcome, winners }: TypicalMatch) =>
    countOf(tally, outcome === "win" ? `wins ${winners[0]}` : `outcome ${outcome}`);
  const oddness = ({ match }: TypicalMatch) => Math.abs(match.moves.length - (medianLength?.median ?? 0));
  return tally.kept.toSorted((a, b) => commonness(b) - commonness(a) || oddness(a) - oddness(b)).at(0);
}

export function summarise(game: Game, { label, plan }: Variant, tallies: readonly Tally[], seed: number): Analysis {
  const stages = plan.stages.map((stage, i) => ({ stage, tally: tallies[i] }));
  const ofKind = (kind: Stage["kind"]) => stages.filter(({ stage }) => stage.kind === kind);
  const selves = ofKind("self");
  const strengths = selves.map(({ stage, tally }) => strengthOf(game, plan, stage, tally));
  const [last, lastTally] = [strengths[strengths.length - 1], selves[selves.length - 1].tally];
  const ladder = ofKind("rung").map(({ stage, tally }) => rungOf(plan, stage, tally));
  const solved = ofKind("solve").at(0)?.tally.solved;
  const typical = typicalOf(lastTally, last);
  const failures = stages.flatMap(({ stage: { kind, agent }, tally }) =>
    tally.failures.map((failure) => ({
      agent: nameOf(plan.agents[agent]),
      ...(kind === "rung" && { rival: nameOf(plan.agents[agent - 1]) }),
      ...failure,
    })),
  );
  const figures = { strengths, ladder, ...(solved !== undefined && { solved }), failures };
  const seen = selves.map(({ tally }) => tally);
  return {
    format: ANALYSIS_FORMAT,
    version: RESULT_VERSION,
    astragal: RELEASE,
    game: game.name,
    label,
    players: game.players,
    options: [...game.source.chosen],
    asLudii: game.asLudii,
    rules: rulesHash(game),
    seed,
    agents: plan.agents.map((agent) => ({ name: nameOf(agent), ...agent })),
    verdict: verdictOf(figures, plan),
    warnings: warningsOf(game, figures, plan, seen),
    winRates: last.winRates,
    draws: last.draws,
    timeouts: last.timeouts,
    ...figures,
    heat: heatOf(lastTally),
    ...(typical && { typical }),
  };
}
