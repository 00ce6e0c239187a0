/** An analysis in plain words, in the order of what matters: whether it is broken, balance, skill and length. */
import { type Analysis, type Rung, sideIn } from "../result.js";
import { countText, estimateText, isSingular, listText, matchesText } from "../wording.js";
import { balanceOf, type Judgement, judge, type Shift, shiftBetween, stepOf } from "./judgement.js";
import type { Results, Showing } from "./results.js";

export type Figures = Omit<Results, "strengths"> & Pick<Analysis, "sides" | "strengths" | "failures">;

const NEARLY_ALL = 0.98;

const sum = (counts: readonly number[]) => counts.reduce((all, count) => all + count, 0);
const under = ({ agent }: Showing) => (agent === "random" ? "in random play" : `with ${agent} in every seat`);

function sampleText({ matches, distinctMatches = matches }: Showing): string {
  return matchesText(matches) + (distinctMatches < matches ? ` (${countText(distinctMatches)} distinct)` : "");
}

/** One sentence on what is wrong with the game, if anything is. */
export function brokenText({ agents, strengths, ladder, solved }: Figures, judgement?: Judgement): string | undefined {
  const stages = [...strengths, ...ladder];
  const [tried, played] = [sum(stages.map(({ failed }) => failed.n)), sum(stages.map(({ matches }) => matches))];
  const culprit = agents.some(({ agent }) => agent === "guest") ? "An agent or the rules are" : "The rules are";
  if (played < tried) return `${culprit} broken: ${countText(tried - played)} of ${matchesText(tried)} failed.`;
  if (!judgement) return "No match was played out, so there is nothing to judge.";
  const { basis, stalling } = judgement;
  if (stages.every(({ matches, timeouts }) => matches === 0 || timeouts.rate === 1))
    return `The game never ended: all ${matchesText(played)} timed out.`;
  if (stalling)
    return `Matches often do not end within ${countText(stalling.maxMoves)} moves: ${estimateText(stalling.timeouts)} timed out ${under(stalling)}.`;
  return basis.losses && solved === "draw" ? "The game cannot be won. That is proven, not sampled." : undefined;
}

function sampledText(figures: Figures, showing: Showing): string {
  const balance = balanceOf(showing);
  if (balance.kind === "even") return `the sides are even to within ${balance.within} points`;
  if (balance.kind === "unclear") return "it is not known whether a side has the edge";
  const { favoured } = balance;
  if (favoured.length === 0) return "the sides are uneven";
  const names = favoured.map((seat) => sideIn(figures, seat));
  return names.length === 1 && isSingular(names[0])
    ? `${names[0]} has the edge`
    : `the edge lies with ${listText(names)}`;
}

/** The claim on balance, by the best evidence that there is. It holds no figure, so that variants can share it. */
export function balanceText(figures: Figures, { skilled, basis, shift, isChoiceless }: Judgement): string {
  const { solved, strengths, ladder } = figures;
  if (typeof solved === "number") {
    const winner = sideIn(figures, solved);
    return `With perfect play, ${isSingular(winner) ? `${winner} wins` : `the game is won by ${winner}`}. That is proven, not sampled.`;
  }
  // To the solver, endless play is as good as a draw.
  if (solved === "draw" && strengths.some(({ timeouts }) => timeouts.rate > 0))
    return "With perfect play, neither side can force a win. That is proven, not sampled.";
  if (solved === "draw") return "With perfect play the game is a draw. That is proven, not sampled.";
  const claim = sampledText(figures, basis);
  if (isChoiceless) return `Nobody had a choice of move, and ${claim}.`;
  if (shift) return "Who has the edge is not known: the answer still moves with strength.";
  if (skilled.length > 0) return `With ${basis.agent} in every seat, ${claim}.`;
  const reason = ladder.length > 0 ? "agent has shown skill in this game" : "agent was tested for skill";
  return basis.agent === "random"
    ? `No ${reason}, so only random play can be judged, and there ${claim}.`
    : `Who has the edge is not known: no ${reason}.`;
}

function outcomes(figures: Figures, showing: Showing): string {
  const { winRates, draws, timeouts } = showing;
  const best = winRates.reduce((most, { rate }, i) => (rate > winRates[most].rate ? i : most), 0);
  const wins =
    winRates.length <= 4
      ? winRates.map((rate, i) => `${sideIn(figures, i + 1)} won ${estimateText(rate)}`)
      : [`${sideIn(figures, best + 1)} won most, ${estimateText(winRates[best])}`];
  const rest = [
    ...(draws.rate > 0 ? [`${estimateText(draws)} were drawn`] : []),
    ...(timeouts.rate > 0 ? [`${estimateText(timeouts)} timed out`] : []),
  ];
  return `Of ${sampleText(showing)} ${under(showing)}, ${listText([...wins, ...rest])}.`;
}

function shiftText(figures: Figures, { earlier, later, seat }: Shift): string {
  const [from, to] = [earlier, later].map((one) => `${estimateText(one.scores[seat - 1])} with ${one.agent}`);
  return `The results depend on who plays: ${sideIn(figures, seat)} scored ${from} and ${to}.`;
}

function balance(figures: Figures, judgement: Judgement): string[] {
  const { basis, skilled } = judgement;
  const weaker = figures.strengths.slice(
    0,
    figures.strengths.findIndex(({ agent }) => agent === basis.agent),
  );
  const shift = judgement.shift ?? weaker.map((one) => shiftBetween(one, basis)).findLast(Boolean);
  const isAlone = skilled.length === 1 && figures.solved === undefined;
  return [
    balanceText(figures, judgement),
    [
      outcomes(figures, basis),
      ...(shift ? [shiftText(figures, shift)] : []),
      ...(isAlone ? ["No second agent has shown skill, and a stronger one may fare differently."] : []),
    ].join(" "),
  ];
}

function solitaire({ solved }: Figures, { basis, skilled }: Judgement, first: Showing): string[] {
  const won = (one: Showing) => `${estimateText(one.winRates[0])} of ${sampleText(one)} ${under(one)}`;
  return [
    ...(typeof solved === "number" ? ["The game can be won. That is proven, not sampled."] : []),
    `The game was won in ${won(basis)}.`,
    skilled.length > 0 ? `Skill pays: it was won in only ${won(first)}.` : "No agent has shown skill in this game.",
  ];
}

function skill({ ladder: all }: Figures, { isChoiceless }: Judgement): string[] {
  const ladder = all.filter(({ score }) => score.n > 0);
  if (isChoiceless) return [];
  if (all.length === 0) return ["Skill was not measured, as no agent played another."];
  const against = ({ agent, rival, score }: Rung) => `${agent} scores ${estimateText(score)} against ${rival}`;
  const openings = [
    [1, "Skill pays:"],
    [-1, "Not every step is one up:"],
    [0, "It could be chance that"],
  ] as const;
  const sentences = openings.flatMap(([step, opening]) => {
    const rungs = ladder.filter((rung) => stepOf(rung) === step);
    return rungs.length > 0 ? [`${opening} ${listText(rungs.map(against))}.`] : [];
  });
  return sentences.length > 0 ? [sentences.join(" ")] : [];
}

function length({ strengths }: Figures, { basis }: Judgement): string[] {
  const { length, decisionShare, choices } = basis.measures;
  if (!length || !decisionShare || basis.timeouts.rate === 1) return [];
  const [bin, ...others] = strengths.find(({ agent }) => agent === basis.agent)?.lengths ?? [];
  const cut = basis.timeouts.rate > 0 ? ", with time-outs cut short" : "";
  const lasts =
    others.length === 0 && bin?.to === length.mean + 1
      ? `Every match ${under(basis)} lasted ${countText(length.mean)} ${length.mean === 1 ? "move" : "moves"}.`
      : `A match ${under(basis)} lasts ${estimateText(length)} moves on average${cut}.`;
  if (!choices) return [lasts];
  const share = decisionShare.low > NEARLY_ALL ? "nearly all" : estimateText(decisionShare, true);
  return [`${lasts} There is a choice in ${share} of them, among ${estimateText(choices)} options.`];
}

export function verdictOf(figures: Figures): string[] {
  const judgement = judge(figures);
  const broken = brokenText(figures, judgement);
  return [
    ...(broken ? [broken] : []),
    ...(!judgement
      ? []
      : judgement.basis.losses
        ? solitaire(figures, judgement, figures.strengths[0])
        : [...balance(figures, judgement), ...skill(figures, judgement)]),
    ...(judgement ? length(figures, judgement) : []),
  ];
}
