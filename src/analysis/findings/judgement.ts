/**
 * What the figures of an analysis bear out. Each claim has one test, here, with a risk that does not depend on what
 * else is in the report, so that an analysis and a comparison never disagree.
 */
import { searches } from "../experiment/agents.js";
import type { Rung } from "../result.js";
import { chanceBetween, chanceOf, gapFrom } from "../statistics/differences.js";
import type { Rate } from "../statistics/intervals.js";
import type { Results, Showing } from "./results.js";

const PAR = 0.5;
/** The chance of a claim where nothing is. That of an edge is the least, since people quote it. */
const RISK = { edge: 0.001, skill: 0.01, shift: 0.01 };
/** Sides are even to within so many points if every interval is. Within the first, no edge is claimed. */
const MARGINS = [5, 10];
/** Time-outs are frequent if surely more than this share. */
export const OFTEN = 0.1;

export type Balance =
  | { readonly kind: "edge"; readonly favoured: readonly number[] }
  | { readonly kind: "even"; readonly within: number }
  | { readonly kind: "unclear" };

export interface Shift {
  readonly earlier: Showing;
  readonly later: Showing;
  readonly seat: number;
}

export interface Judgement {
  /** The agents that have shown skill, the strongest last. */
  readonly skilled: readonly Showing[];
  /** The strongest of those, or else random play, or else the last agent. */
  readonly basis: Showing;
  readonly isChoiceless: boolean;
  /** The agent with which matches often time out. */
  readonly stalling?: Showing;
  /** Set if the balance still moves with strength. */
  readonly shift?: Shift;
}

/** 1 if a score is beyond chance above a half, -1 if below, and otherwise 0. */
const leaning = (score: Rate, risk: number) => (chanceOf(gapFrom(PAR, score)) < risk ? Math.sign(score.rate - PAR) : 0);

export const stepOf = ({ score }: Rung): number => leaning(score, RISK.skill);

/** The scores of two players are one fact. Those of more are so many looks, by Bonferroni's correction. */
const looksAt = ({ scores }: Showing) => (scores.length === 2 ? 1 : scores.length);

export function balanceOf(showing: Showing): Balance {
  const { scores, timeouts } = showing;
  // The few matches that end are no fair sample of the game.
  if (timeouts.rate > 0.5) return { kind: "unclear" };
  const within = MARGINS.find((margin) =>
    scores.every(({ low, high }) => 100 * Math.max(PAR - low, high - PAR) <= margin),
  );
  const leanings = scores.map((score) => leaning(score, RISK.edge / looksAt(showing)));
  if (within !== MARGINS[0] && leanings.some(Boolean))
    return { kind: "edge", favoured: leanings.flatMap((one, i) => (one > 0 ? [i + 1] : [])) };
  return within === undefined ? { kind: "unclear" } : { kind: "even", within };
}

/** The seat whose score differs most between two agents, if that is beyond chance. */
export function shiftBetween(earlier: Showing, later: Showing): Shift | undefined {
  const chances = later.scores.slice(0, looksAt(later)).map((score, i) => chanceBetween(earlier.scores[i], score));
  const least = Math.min(...chances);
  return least < RISK.shift / looksAt(later) ? { earlier, later, seat: chances.indexOf(least) + 1 } : undefined;
}

/**
 * An agent has shown skill if it beats the one before it, or is a deeper search than a skilled one and no worse. After
 * a step down, the ladder no longer tells how an agent stands to those below, so only a deeper search counts, and only
 * if no search has stepped down. Without opponents, an agent must win more often than the first.
 */
function skilledIn({ agents, strengths, ladder }: Results): Showing[] {
  const skilled: Showing[] = [];
  const deepens = (later: number, earlier: number) =>
    skilled.includes(strengths[earlier]) &&
    [earlier, later].every((i) => searches(agents[i])) &&
    Number(agents[later].iterations) > Number(agents[earlier].iterations);
  let hasSteppedDown = false;
  for (const [i, showing] of strengths.entries()) {
    if (i === 0 || showing.matches === 0 || agents[i].agent === "random") continue;
    if (showing.losses) {
      const [first, own] = [strengths[0], showing].map(({ winRates }) => winRates[0]);
      if (own.rate > first.rate && chanceBetween(first, own) < RISK.skill) skilled.push(showing);
      continue;
    }
    const rung = ladder.find(({ agent }) => agent === showing.agent);
    const step = rung && stepOf(rung);
    if (step === undefined || (step < 0 && searches(agents[i]))) break;
    hasSteppedDown ||= step < 0;
    const best = strengths.findLastIndex((one) => skilled.includes(one));
    if (hasSteppedDown ? step > 0 && deepens(i, best) : step > 0 || deepens(i, i - 1)) skilled.push(showing);
  }
  return skilled;
}

/** An edge that only grows from one skilled agent to the next has not moved, nor has a balance that stays even. */
function shiftTo(basis: Showing, { strengths }: Results, skilled: readonly Showing[]): Shift | undefined {
  const earlier = skilled.at(-2) ?? strengths[strengths.indexOf(basis) - 1];
  const shift = shiftBetween(earlier, basis);
  if (!shift) return undefined;
  const [before, after] = [balanceOf(earlier), balanceOf(basis)];
  if (before.kind === "even" && after.kind === "even") return undefined;
  const [from, to] = [earlier, basis].map(({ scores }) => scores[shift.seat - 1].rate - PAR);
  const grows = before.kind === "edge" && from * to > 0 && Math.abs(to) > Math.abs(from);
  return grows && skilled.includes(earlier) ? undefined : shift;
}

/** Undefined if no match was played out. */
export function judge(results: Results): Judgement | undefined {
  const { agents, strengths } = results;
  const played = strengths.filter(({ matches }) => matches > 0);
  const skilled = skilledIn(results);
  const random = played.find((one) => agents[strengths.indexOf(one)].agent === "random");
  const basis = skilled.at(-1) ?? random ?? played.at(-1);
  if (!basis) return undefined;
  const isChoiceless = played.every(({ measures }) => measures.decisions?.mean === 0);
  const stalling = (skilled.length > 0 ? [basis] : [basis, ...played.slice(-1)]).findLast(
    ({ timeouts }) => timeouts.low > OFTEN,
  );
  const shift = skilled.length > 0 && !basis.losses ? shiftTo(basis, results, skilled) : undefined;
  return { skilled, basis, isChoiceless, stalling, shift };
}
