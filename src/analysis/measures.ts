/** The figures of an analysis, each declared once for summaries, comparisons, tables and reports. */
import { type Analysis, sideIn } from "./result.js";
import type { Mean, Rate } from "./statistics/intervals.js";
import { winsText } from "./wording.js";

export interface Measure {
  readonly title: string;
  readonly meaning: string;
  /** Whether it runs from 0 to 1, and is shown as a percentage. */
  readonly isShare?: boolean;
}

export const MEASURES = {
  length: {
    title: "Length in moves",
    meaning: "Each step of a turn counts, and each pass but the forced ones that close a match.",
  },
  turns: { title: "Length in turns", meaning: "A turn is a run of moves by one player." },
  branching: { title: "Branching", meaning: "The legal moves in a position." },
  decisions: { title: "Real decisions", meaning: "The moves of a match that were made from more than one." },
  decisionShare: { title: "Moves with a choice", meaning: "Real decisions, as a share of all moves.", isShare: true },
  choices: { title: "Options in a decision", meaning: "The legal moves where there is more than one." },
  captures: { title: "Captures", meaning: "The pieces that are taken off the board, other than the mover's own." },
  coverage: { title: "Board used", meaning: "The share of the sites that a piece ever stands on.", isShare: true },
  tallestPile: { title: "Tallest pile", meaning: "The most pieces that stand on one site of the board at once." },
  leadChanges: {
    title: "Lead changes",
    meaning: "The share of the moves after which another player expects the most.",
    isShare: true,
  },
  drama: {
    title: "Drama",
    meaning: "How far the winner's expected score lay behind the leader's, over the whole match.",
    isShare: true,
  },
  decisiveness: {
    title: "Decisiveness",
    meaning: "The share of a match still to play once the winner expects more than any loser ever does.",
    isShare: true,
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export interface Figure extends Measure {
  readonly measure: string;
  readonly estimate: Rate | Mean;
}

const share = (measure: string, title: string, meaning: string, estimate: Rate | undefined): Figure[] =>
  estimate && estimate.n > 0 ? [{ measure, title, meaning, isShare: true, estimate }] : [];

/** The headline figures for one agent of an analysis. */
export function figuresOf({ strengths, ladder, players, sides }: Analysis, agent: string): Figure[] {
  const strength = strengths.find((one) => one.agent === agent);
  if (!strength) return [];
  const { winRates, draws, losses, timeouts, measures } = strength;
  const skill = ladder.find((rung) => rung.agent === agent)?.score;
  return [
    ...winRates.flatMap((rate, i) =>
      share(`wins${i + 1}`, players > 1 ? winsText(sideIn({ sides }, i + 1)) : "Wins", "", rate),
    ),
    ...(losses ? share("losses", "Losses", "", losses) : share("draws", "Draws", "The rules name no winner.", draws)),
    ...share("timeouts", "Time-outs", "The match was stopped for its length.", timeouts),
    ...share("skill", "Score against the agent below", "Half means that it does no better.", skill),
    ...(Object.keys(MEASURES) as MeasureName[]).flatMap((measure) => {
      const estimate = measures[measure];
      return estimate ? [{ measure, ...MEASURES[measure], estimate }] : [];
    }),
  ];
}

/** Columns of figures as rows: each measure that any column has, with its figure in each. */
export function sideBySide(columns: readonly (readonly Figure[])[]) {
  const order = ["wins", "draws", "losses", "timeouts", "skill", ...Object.keys(MEASURES)];
  const place = ({ measure }: Figure) => order.indexOf(measure.replace(/\d+$/, ""));
  return [...new Map(columns.flat().map((figure) => [figure.measure, figure])).values()]
    .sort((a, b) => place(a) - place(b))
    .map((row) => ({ ...row, cells: columns.map((column) => column.find(({ measure }) => measure === row.measure)) }));
}
