/** Analyses side by side. Each is set against the first. */
import { balanceOf, balanceText } from "./findings/verdict.js";
import { type Figure, figuresOf } from "./measures.js";
import { type Analysis, COMPARISON_FORMAT, type Comparison, type Difference, RESULT_VERSION } from "./result.js";
import { beyondChance, gapBetween } from "./statistics/differences.js";
import { estimateText, listText } from "./wording.js";

interface Pair {
  readonly analysis: number;
  readonly agent: string;
  readonly before: Figure;
  readonly after: Figure;
}

/** A sentence names at most so many differences. Outcomes come first, and the tables have the rest. */
const MOST_NAMED = 3;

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
  const named = pairs.slice(0, MOST_NAMED).map(({ before, after }) => {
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

/** Who has the edge under each set of rules, with the strongest agent that all have. */
function balances(analyses: readonly Analysis[]): string[] {
  const withAgent = (agent: string) => analyses.map(({ strengths }) => strengths.find((one) => one.agent === agent));
  const shared = analyses[0].strengths.findLast(({ agent }) => withAgent(agent).every((one) => one && !one.losses));
  if (!shared) return [];
  const groups = new Map<string, string[]>();
  for (const [i, strength] of withAgent(shared.agent).entries()) {
    const claim = balanceText(strength ? balanceOf(strength, analyses.length) : "unclear");
    groups.set(claim, [...(groups.get(claim) ?? []), `“${analyses[i].label}”`]);
  }
  const claims = [...groups].map(([claim, labels]) => {
    const where = groups.size > 1 ? listText(labels) : "each set of rules";
    return `under ${where}, ${claim[0].toLowerCase()}${claim.slice(1)}`;
  });
  return [`With ${shared.agent} in every seat: ${claims.join("; ")}.`];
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
