/** A result as one long table, with a row for each figure. */
import { type CsvCell, toCsv } from "../catalogue/index.js";
import { figuresOf } from "./measures.js";
import { type Analysis, analysesOf, type Comparison, type Difference } from "./result.js";
import { centreOf, type Estimate } from "./statistics/intervals.js";

const COLUMNS = [
  ...["game", "label", "agent", "measure", "item", "value", "low", "high", "n"],
  ...["difference", "differenceLow", "differenceHigh", "couldBeChance", "rules", "seed", "astragal", "asLudii"],
];

type Entry = readonly [agent: string, measure: string, item: string, estimate: Estimate | undefined];

function entriesOf(analysis: Analysis): Entry[] {
  const { strengths, ladder, heat } = analysis;
  const last = strengths[strengths.length - 1].agent;
  return [
    ...strengths.flatMap(({ agent, scores, failed, medianLength, endings, openings }): Entry[] => [
      ...figuresOf(analysis, agent).map(({ measure, estimate }): Entry => [agent, measure, "", estimate]),
      ...scores.map((score, i): Entry => [agent, `score${i + 1}`, "", score]),
      [agent, "failed", "", failed],
      [agent, "medianLength", "", medianLength],
      ...endings.map((one): Entry => [agent, "ending", one.line ? `line ${one.line}: ${one.text}` : one.text, one]),
      ...openings.flatMap(({ move, played, score }): Entry[] => [
        [agent, "openingPlayed", move, played],
        [agent, "openingScore", move, score],
      ]),
    ]),
    ...ladder.flatMap(({ agent, rival, wins, losses, draws, timeouts, failed }) =>
      Object.entries({ Wins: wins, Losses: losses, Draws: draws, Timeouts: timeouts, Failed: failed }).map(
        ([name, rate]): Entry => [agent, `ladder${name}`, rival, rate],
      ),
    ),
    ...heat.use.map((one): Entry => [last, "siteUse", one.site, one]),
    ...heat.captures.map((one): Entry => [last, "siteCaptures", one.site, one]),
    ...heat.travel.map((one): Entry => [last, "travel", `${one.from}-${one.to}`, one]),
  ];
}

export function resultCsv(result: Analysis | Comparison): string {
  const differences: readonly Difference[] = "differences" in result ? result.differences : [];
  const rows = analysesOf(result).flatMap((analysis, index) => {
    const { game, label, rules, seed, astragal, asLudii } = analysis;
    const own = differences.filter((one) => one.analysis === index);
    return entriesOf(analysis).flatMap(([agent, measure, item, estimate]): CsvCell[][] => {
      if (!estimate || estimate.n === 0) return [];
      const gap = own.find((one) => one.agent === agent && one.measure === measure);
      const figure = [centreOf(estimate), estimate.low, estimate.high, estimate.n];
      const change = [gap?.difference, gap?.low, gap?.high, gap?.couldBeChance];
      // The prefix keeps a spreadsheet from taking a hash of digits for a number, and rounding it.
      return [[game, label, agent, measure, item, ...figure, ...change, `#${rules}`, seed, astragal, asLudii]];
    });
  });
  return toCsv([COLUMNS, ...rows]);
}
