/** The tables of a result as text, which the terminal and the report lay out each in its own way. */
import { type Figure, figuresOf, sideBySide } from "./measures.js";
import type { Analysis, Comparison, Rung, Strength } from "./result.js";
import { centreOf, type Estimate, rateOf } from "./statistics/intervals.js";
import { countText, gapParts, partsOf } from "./wording.js";

export interface Cell {
  readonly value: string;
  readonly interval?: string;
  /** The sample size, where it is not that of the column. */
  readonly n?: number;
  /** From the first column. */
  readonly change?: { readonly value: string; readonly interval: string; readonly couldBeChance: boolean };
}

export interface Row {
  readonly title: string;
  readonly meaning?: string;
  /** Source text or notation that follows the title. */
  readonly code?: string;
  readonly cells: readonly (Cell | undefined)[];
}

export interface Table {
  readonly corner: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export function cellOf(estimate: Estimate | undefined, usual: number, isShare?: boolean): Cell | undefined {
  if (!estimate || estimate.n === 0) return undefined;
  const [value, interval] = partsOf(estimate, isShare);
  return { value, interval, ...(estimate.n !== usual && { n: estimate.n }) };
}

const distinctIn = (one: Strength | Rung) => one.timeouts.n;

function matchesRows(strengths: readonly (Strength | undefined)[]): Row[] {
  const row = (title: string, count: (strength: Strength) => number): Row => ({
    title,
    cells: strengths.map((strength) => strength && { value: countText(count(strength)) }),
  });
  const haveRepeats = strengths.some((one) => one && distinctIn(one) < one.matches);
  return [row("Matches", ({ matches }) => matches), ...(haveRepeats ? [row("Distinct matches", distinctIn)] : [])];
}

export const isOutcome = (measure: string): boolean => /^(wins\d+|draws|losses|timeouts)$/.test(measure);

/** Leaves out what does not apply to the game, and what only repeats another row. */
function tellingRows(columns: readonly (readonly Figure[])[]) {
  const rows = sideBySide(columns);
  const valuesOf = (wanted: string) =>
    rows.find(({ measure }) => measure === wanted)?.cells.flatMap((one) => (one ? centreOf(one.estimate) : [])) ?? [];
  const repeats = (measure: string, other: string) => valuesOf(measure).join() === valuesOf(other).join();
  const idle: Readonly<Record<string, boolean>> = {
    turns: repeats("turns", "length"),
    choices: repeats("choices", "branching"),
    captures: valuesOf("captures").every((value) => value === 0),
    tallestPile: valuesOf("tallestPile").every((value) => value <= 1),
  };
  return rows.filter(({ measure }) => !idle[measure]);
}

/** A column for each agent. */
export function figuresTable(analysis: Analysis, isWanted: (measure: string) => boolean): Table {
  const { strengths } = analysis;
  const rows = tellingRows(strengths.map(({ agent }) => figuresOf(analysis, agent)))
    .filter(({ measure }) => isWanted(measure))
    .map(({ title, meaning, isShare, cells }) => ({
      title,
      meaning,
      cells: cells.map((figure, i) => cellOf(figure?.estimate, distinctIn(strengths[i]), isShare)),
    }));
  return { corner: "Agent", columns: strengths.map(({ agent }) => agent), rows: [...matchesRows(strengths), ...rows] };
}

export function ladderTable({ ladder }: Analysis): Table {
  const rows = ladder.map(({ agent, rival, score, wins, losses, draws, timeouts }) => ({
    title: `${agent} against ${rival}`,
    cells: [
      { value: countText(timeouts.n) },
      ...[score, wins, losses, draws, timeouts].map((one) => cellOf(one, timeouts.n)),
    ],
  }));
  return { corner: "Pairing", columns: ["Distinct matches", "Score", "Won", "Lost", "Drawn", "Timed out"], rows };
}

export function endingsTable({ strengths }: Analysis): Table {
  // Each agent lists every rule in one order, and after them the other causes that it met.
  const keyed = strengths.map(
    ({ endings }) => new Map(endings.map((ending, i) => [ending.cause === "rule" ? i : ending.cause, ending])),
  );
  const rows = [...new Map(keyed.flatMap((endings) => [...endings]))].map(([key, { line, text }]) => ({
    ...(line === undefined ? { title: text } : { title: `Line ${line}`, code: text }),
    cells: strengths.map(distinctIn).map((n, i) => cellOf(keyed[i].get(key) ?? rateOf(0, n), n)),
  }));
  return { corner: "Ending", columns: strengths.map(({ agent }) => agent), rows };
}

export function openingsTable({ openings }: Strength, most: number): Table {
  const rows = openings.slice(0, most).map(({ move, played, score }) => ({
    title: "",
    code: move,
    cells: [{ value: countText(score.n) }, cellOf(played, played.n), cellOf(score, score.n)],
  }));
  return { corner: "First move", columns: ["Matches", "Chosen", "Score"], rows };
}

export const agentsOf = ({ analyses }: Comparison): string[] => [
  ...new Set(analyses.flatMap(({ strengths }) => strengths.map(({ agent }) => agent))),
];

/** For one agent, a column for each analysis. */
export function comparisonTable(
  { analyses, differences }: Comparison,
  agent: string,
  isWanted = (_measure: string) => true,
): Table {
  const strengths = analyses.map((analysis) => analysis.strengths.find((one) => one.agent === agent));
  const rows = tellingRows(analyses.map((analysis) => figuresOf(analysis, agent)))
    .filter(({ measure, cells }) => isWanted(measure) && cells.some((one) => one && centreOf(one.estimate) !== 0))
    .map(({ measure, title, meaning, isShare, cells }) => ({
      title,
      meaning,
      cells: cells.map((figure, i) => {
        const cell = cellOf(figure?.estimate, strengths[i]?.timeouts.n ?? 0, isShare);
        const gap = differences.find((one) => one.analysis === i && one.agent === agent && one.measure === measure);
        if (!cell || !gap) return cell;
        const [value, interval] = gapParts(gap, isShare);
        return { ...cell, change: { value, interval, couldBeChance: gap.couldBeChance } };
      }),
    }));
  return { corner: "Rules", columns: analyses.map(({ label }) => label), rows: [...matchesRows(strengths), ...rows] };
}
