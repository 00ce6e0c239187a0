/** Analyses side by side. Each is set against the first. */
import { balanceOf, balanceText } from "./findings/verdict.js";
import { type Figure, figuresOf } from "./measures.js";
import { type Analysis, COMPARISON_FORMAT, type Comparison, type Difference, RESULT_VERSION } from "./result.js";
import { beyondChance, gapBetween, gapFrom } from "./statistics/differences.js";
import { estimateText, listText } from "./wording.js";

interface Pair {
  readonly analysis: number;
  readonly agent: string;
  readonly before: Figure;
  readonly after: Figure;
}

/** A sentence names at most so many differences. Outcomes come first, and the tables have the rest. */
const MOST_NAMED = 2;
/** These mostly move with another figure. */
const ECHOES = ["turns", "decisions", "choices"];

function pairsOf(analyses: readonly Analysis[]): Pair[] {
  const [first] = analyses;
  return analyses.slice(1).flatMap((other, i) =>
    first.strengths.flatMap(({ agent }) => {
      const theirs = figuresOf(other, agent);
      return figuresOf(first, agent).flatMap((before) => {
        const after = theirs.find(({ measure }) => measure === before.measure);
        return after ? [{ analysis: i + 1, agent, before, after }] : [];
      });
    }),
  );
}

function changesText(pairs: readonly Pair[]): string {
  const isEcho = ({ before }: Pair) => Number(ECHOES.includes(before.measure));
  const named = pairs
    .toSorted((a, b) => isEcho(a) - isEcho(b))
    .slice(0, MOST_NAMED)
    .map(({ before, after }) => {
      const [from, to] = [before, after].map(({ estimate, isShare }) => estimateText(estimate, isShare));
      return `“${before.title}” goes from ${from} to ${to}`;
    });
  const more = pairs.length - named.length;
  return listText([
    ...named,
    ...(more > 0 ? [`${more} more ${more === 1 ? "figure differs" : "figures differ"}`] : []),
  ]);
}

function sentenceOn(label: string, all: readonly Pair[], clear: ReadonlySet<Pair>): string {
  if (all.length === 0) return `${label}: it has no agent in common with the first, so nothing can be compared.`;
  const real = all.filter((pair) => clear.has(pair));
  if (real.length === 0) return `${label}: every difference could be chance. That does not show that there is none.`;
  const [strongest, telling] = [all, real].map((pairs) => pairs[pairs.length - 1].agent);
  const found = `with ${telling}, ${changesText(real.filter(({ agent }) => agent === telling))}.`;
  return `${label}: ${found}${telling === strongest ? "" : ` With ${strongest}, every difference could be chance.`}`;
}

/** Each claim is made once, for all the analyses that it holds for. */
function grouped(analyses: readonly Analysis[], claims: readonly string[]): string {
  const distinct = [...new Set(claims)];
  const parts = distinct.map((claim) => {
    const labels = analyses.filter((_, i) => claims[i] === claim).map(({ label }) => `“${label}”`);
    return `under ${distinct.length > 1 ? listText(labels) : "each set of rules"}, ${claim[0].toLowerCase()}${claim.slice(1)}`;
  });
  return `${parts.join("; ")}.`;
}

/** Who has the edge under each set of rules, with the strongest agent that all have. */
function balances(analyses: readonly Analysis[]): string[] {
  for (const { agent } of analyses[0].strengths.toReversed()) {
    const strengths = analyses.flatMap(({ strengths }) =>
      strengths.filter((one) => one.agent === agent && !one.losses),
    );
    if (strengths.length < analyses.length) continue;
    const claims = strengths.map((strength) => balanceText(balanceOf(strength, analyses.length)));
    return [`With ${agent} in every seat: ${grouped(analyses, claims)}`];
  }
  return [];
}

/** How each step of the ladder fares under each set of rules. */
function ladders(analyses: readonly Analysis[]): string[] {
  const { ladder } = analyses[0];
  return ladder.flatMap(({ agent, rival }) => {
    const rungs = analyses.flatMap((one) => one.ladder.filter((rung) => rung.agent === agent && rung.rival === rival));
    if (rungs.length < analyses.length) return [];
    const gaps = rungs.map(({ score }) => gapFrom(0.5, score));
    const claims = beyondChance(gaps, gaps.length * ladder.length).map((isClear, i) =>
      !isClear ? "Neither is shown to be better" : `${gaps[i].difference > 0 ? agent : rival} does better`,
    );
    return [`With ${agent} against ${rival}: ${grouped(analyses, claims)}`];
  });
}

/** Figures are compared for each agent that an analysis has in common with the first. */
export function compareAnalyses(analyses: readonly Analysis[], title?: string): Comparison {
  if (analyses.length < 2) throw new RangeError(`a comparison needs two analyses or more, not ${analyses.length}`);
  const pairs = pairsOf(analyses);
  const gaps = pairs.map(({ before, after }) => gapBetween(before.estimate, after.estimate));
  const isClear = beyondChance(gaps);
  const differences = pairs.map(
    ({ analysis, agent, before, after }, i): Difference => ({
      analysis,
      agent,
      measure: before.measure,
      ...gaps[i],
      n: [before.estimate.n, after.estimate.n],
      couldBeChance: !isClear[i],
    }),
  );
  const clear = new Set(pairs.filter((_, i) => isClear[i]));
  const verdict = [
    ...balances(analyses),
    ...ladders(analyses),
    `The others are set against “${analyses[0].label}”. A difference is named only if it stands out from chance among all ${pairs.length} that were looked at.`,
    ...analyses.slice(1).map(({ label }, i) => {
      const own = pairs.filter(({ analysis }) => analysis === i + 1);
      return sentenceOn(label, own, clear);
    }),
  ];
  return {
    format: COMPARISON_FORMAT,
    version: RESULT_VERSION,
    title: title ?? listText([...new Set(analyses.map(({ game }) => game))]),
    verdict,
    differences,
    analyses,
  };
}
