/** An analysis in plain words. A sentence claims only what the intervals bear out, and says when they cannot tell. */
import { searches } from "../experiment/agents.js";
import type { Plan } from "../experiment/plan.js";
import type { Analysis, Rung, Strength } from "../result.js";
import { beyondChance, gapBetween, gapFrom } from "../statistics/differences.js";
import { estimateText, listText, matchesText, seatsText } from "../wording.js";

export type Figures = Pick<Analysis, "strengths" | "ladder" | "solved" | "failures">;

const PAR = 0.5;
/** Scores that are known to lie this near to par count as even. */
const EVEN = 0.05;
const NEARLY_ALL = 0.98;

const under = ({ agent }: Strength) => (agent === "random" ? "in random play" : `with ${agent} in every seat`);

export type Balance = { readonly favoured: readonly number[] } | "even" | "unclear";

/** `among` is the number of games that are judged together, which makes a fluke likelier. */
export function balanceOf({ scores }: Strength, among = 1): Balance {
  // The scores of two players are one fact, and need no correction for being two.
  const tested = scores.length === 2 ? [scores[0]] : scores;
  const clear = beyondChance(
    tested.map((score) => gapFrom(PAR, score)),
    among * tested.length,
  );
  if (scores.length === 2) clear.push(clear[0]);
  const favoured = scores.flatMap(({ rate }, i) => (clear[i] && rate > PAR ? [i + 1] : []));
  if (clear.includes(true)) return { favoured };
  return scores.every(({ low, high }) => low >= PAR - EVEN && high <= PAR + EVEN) ? "even" : "unclear";
}

export function balanceText(balance: Balance): string {
  if (balance === "even") return "The seats are close to even";
  if (balance === "unclear") return "It is not clear whether a seat has the edge";
  const { favoured } = balance;
  if (favoured.length === 0) return "The seats are uneven";
  return `${seatsText(favoured)} ${favoured.length > 1 ? "have" : "has"} the edge`;
}

function outcomes(strength: Strength): string {
  const { winRates, draws, timeouts, matches } = strength;
  const best = winRates.reduce((most, { rate }, i) => (rate > winRates[most].rate ? i : most), 0);
  const wins =
    winRates.length <= 4
      ? winRates.map((rate, i) => `player ${i + 1} won ${estimateText(rate)}`)
      : [`player ${best + 1} won most, ${estimateText(winRates[best])}`];
  const rest = [
    ...(draws.rate > 0 ? [`${estimateText(draws)} were drawn`] : []),
    ...(timeouts.rate > 0 ? [`${estimateText(timeouts)} timed out`] : []),
  ];
  return `Of ${matchesText(matches)}, ${listText([...wins, ...rest])}.`;
}

function trend(strengths: readonly Strength[], hasRivals: boolean): string[] {
  if (strengths.length < 2) return [];
  const { scores } = strengths[0];
  const seats = scores.length === 2 || !hasRivals ? [0] : scores.map((_, i) => i);
  const shifts = strengths.flatMap((later, i) =>
    strengths
      .slice(0, i)
      .flatMap((earlier) =>
        seats.map((seat) => ({ earlier, later, seat, gap: gapBetween(earlier.scores[seat], later.scores[seat]) })),
      ),
  );
  const clear = beyondChance(shifts.map(({ gap }) => gap));
  const [widest] = shifts
    .filter((_, i) => clear[i])
    .sort((a, b) => Math.abs(b.gap.difference) - Math.abs(a.gap.difference));
  if (!widest) return ["The results differ between the agents by no more than chance allows."];
  const { earlier, later, seat } = widest;
  const [from, to] = [earlier, later].map((one) => `${estimateText(one.scores[seat])} with ${one.agent}`);
  return [
    hasRivals
      ? `The balance depends on who plays: player ${seat + 1} scores ${from} and ${to}. Stronger players may shift it again.`
      : `How it is played matters: the game is won in ${from} and ${to}.`,
  ];
}

function skill(ladder: readonly Rung[]): string[] {
  if (ladder.length === 0) return [];
  const clear = beyondChance(ladder.map(({ score }) => gapFrom(PAR, score)));
  const against = (rungs: readonly Rung[]) =>
    listText(rungs.map(({ agent, rival, score }) => `${agent} scores ${estimateText(score)} against ${rival}`));
  const up = ladder.filter(({ score }, i) => clear[i] && score.rate > PAR);
  const down = ladder.filter(({ score }, i) => clear[i] && score.rate < PAR);
  const flat = ladder.filter((_, i) => !clear[i]);
  return [
    [
      ...(up.length > 0 ? [`Skill pays: ${against(up)}.`] : []),
      ...(down.length > 0 ? [`Not every step is one up: ${against(down)}.`] : []),
      ...(flat.length > 0 ? [`It could be chance that ${against(flat)}.`] : []),
    ].join(" "),
  ];
}

function length({ measures: { length, decisionShare, choices } }: Strength): string[] {
  if (!length || !decisionShare) return [];
  const lasts = `A match lasts ${estimateText(length)} moves on average.`;
  if (!choices) return [lasts];
  const share = decisionShare.low > NEARLY_ALL ? "nearly all" : estimateText(decisionShare, true);
  return [`${lasts} There is a choice in ${share} of them, among ${estimateText(choices)} options.`];
}

export function verdictOf({ strengths: all, ladder, solved }: Figures, { agents, camps }: Plan): string[] {
  const strengths = all.filter(({ matches }) => matches > 0);
  const last = strengths.at(-1);
  if (!last) return ["No match was played out, so there is nothing to judge."];
  const hasRivals = new Set(camps).size > 1;
  const perfect = solved === "draw" ? "the game is a draw" : `player ${solved} wins`;
  return [
    hasRivals
      ? `${balanceText(balanceOf(last))} ${under(last)}. ${outcomes(last)}`
      : `The game was won in ${estimateText(last.winRates[0])} of ${matchesText(last.matches)} ${under(last)}.`,
    ...length(last),
    ...trend(strengths, hasRivals),
    ...skill(ladder.filter(({ matches }) => matches > 0)),
    ...(solved !== undefined && hasRivals ? [`With perfect play ${perfect}. That is proven, not sampled.`] : []),
    ...(agents.some(searches) ? [] : ["No agent here looks ahead. Players who do may fare quite differently."]),
  ];
}
