/** Signs that a game is broken. */
import type { Game } from "../../engine/index.js";
import { MOVE_LIMIT } from "../../manifest/index.js";
import type { Plan } from "../experiment/plan.js";
import { isWithin } from "../experiment/precision.js";
import { countOf, type Tally } from "../experiment/tally.js";
import { type Strength, sideIn, type Warning } from "../result.js";
import { countText, estimateText, listText, matchesText } from "../wording.js";
import { judge, OFTEN } from "./judgement.js";
import type { Figures } from "./verdict.js";

/** With fewer matches, it says nothing that something did not come up. */
const FEWEST = 10;
/** What the low end of an interval must pass. */
const NEARLY_ALWAYS = 0.8;

const sum = (counts: readonly number[]) => counts.reduce((all, count) => all + count, 0);

function failing({ strengths, ladder, failures }: Figures): Warning[] {
  const stages = [...strengths, ...ladder];
  const failed = sum(stages.map(({ failed, matches }) => failed.n - matches));
  if (failed === 0) return [];
  const all = matchesText(sum(stages.map(({ failed }) => failed.n)));
  const message = `${failed} of ${all} failed, and count in no figure. The first said: ${failures[0].reason}`;
  return [{ code: "failed-matches", message }];
}

function endless(strengths: readonly Strength[]): Warning[] {
  const matches = sum(strengths.map((one) => one.matches));
  if (matches >= FEWEST && strengths.every(({ timeouts }) => timeouts.rate === 1))
    return [{ code: "never-ends", message: `The game never ended: all ${matchesText(matches)} timed out.` }];
  const slow = strengths.filter(({ timeouts }) => timeouts.low > OFTEN);
  if (slow.length === 0) return [];
  const cases = listText(
    slow.map(({ agent, timeouts, maxMoves }) => {
      const limit = maxMoves < MOVE_LIMIT ? ` (stopped at ${countText(maxMoves)} moves)` : "";
      return `${estimateText(timeouts)} with ${agent}${limit}`;
    }),
  );
  return [{ code: "often-times-out", message: `Matches often time out: ${cases}.` }];
}

/** A sample is heeded only where no proof is, and only as far as the verdict heeds it. */
export function oneSided(figures: Figures): Warning[] {
  const [{ solved }, judgement] = [figures, judge(figures)];
  if (figures.strengths[0].losses)
    return solved === "draw" ? [{ code: "unwinnable", message: "The game cannot be won. That is proven." }] : [];
  if (typeof solved === "number")
    return [
      { code: "forced-win", message: `${sideIn(figures, solved)} can force a win. That is proven by a short search.` },
    ];
  if (!judgement || (judgement.skilled.length === 0 && judgement.basis.agent !== "random")) return [];
  const { basis, shift } = judgement;
  const seat = basis.winRates.findIndex(({ low }) => low > NEARLY_ALWAYS);
  const of = `of ${matchesText(basis.matches)} with ${basis.agent}`;
  if (seat >= 0 && solved === undefined && !shift)
    return [
      { code: "one-sided", message: `${sideIn(figures, seat + 1)} won ${estimateText(basis.winRates[seat])} ${of}.` },
    ];
  if (basis.draws.low <= NEARLY_ALWAYS) return [];
  return [{ code: "drawish", message: `Hardly anybody wins: ${estimateText(basis.draws)} ${of} were drawn.` }];
}

function imprecise({ strengths }: Figures, { precision }: Plan): Warning[] {
  const short = strengths.filter(({ winRates }) => precision && !winRates.every((rate) => isWithin(rate, precision)));
  const cases = listText(short.map(({ agent, winRates }) => `${agent} has ${matchesText(winRates[0].n)} that count`));
  const message = `Not every win rate is known to within ${precision} points: ${cases}.`;
  return short.length > 0 ? [{ code: "imprecise", message }] : [];
}

function idleRules(strengths: readonly Strength[]): Warning[] {
  const matches = sum(strengths.map((one) => one.matches));
  if (matches < FEWEST) return [];
  const rules = strengths.flatMap(({ endings }) => endings.filter(({ cause }) => cause === "rule"));
  // A define can put several rules in one place, which has applied if any of them has.
  const placeOf = ({ line, column }: (typeof rules)[number]) => `${line}:${column}`;
  const fired = new Set(rules.filter(({ rate }) => rate > 0).map(placeOf));
  const idle = new Map(rules.filter((rule) => !fired.has(placeOf(rule))).map((rule) => [placeOf(rule), rule]));
  return [...idle.values()].map(({ line, column, text }) => ({
    code: "idle-end-rule",
    message: `The end rule in line ${line} never fired in ${matchesText(matches)}: ${text}`,
    line,
    column,
  }));
}

function idleParts(game: Game, seen: readonly Tally[]): Warning[] {
  const times = (key: string) => sum(seen.map((tally) => countOf(tally, key)));
  const watched = times("coverage");
  if (watched < FEWEST || game.subgames.length > 0) return [];
  const kinds = game.equipment.pieces.filter(({ form }) => form !== "none" && form !== "die");
  const shown = new Set(kinds.filter(({ name }) => times(`piece ${name}`) > 0).map(({ baseName }) => baseName));
  const pieces = [...new Set(kinds.map(({ baseName }) => baseName))].filter((name) => !shown.has(name));
  const phases = game.manifest.phases.filter((_, i) => times(`phase ${i}`) === 0);
  const never = (code: string, what: string, names: readonly string[]): Warning[] => {
    const list = listText(names.map((name) => `"${name}"`));
    const message = `The ${what}${names.length > 1 ? "s" : ""} ${list} never came up in ${matchesText(watched)}.`;
    return names.length > 0 ? [{ code, message }] : [];
  };
  return [...never("unseen-piece", "piece", pieces), ...never("idle-phase", "phase", phases)];
}

function repetitive(strengths: readonly Strength[]): Warning[] {
  return strengths.flatMap(({ agent, matches, distinctMatches = matches }) => {
    if (agent === "random" || matches < FEWEST || 4 * distinctMatches > matches) return [];
    const lines = distinctMatches === 1 ? "were all the same" : `followed only ${distinctMatches} lines of play`;
    const message = `The ${matchesText(matches)} of ${agent} ${lines}, and its intervals count only those.`;
    return [{ code: "few-lines", message }];
  });
}

/** `seen` has the tally of each agent. */
export function warningsOf(game: Game, figures: Figures, plan: Plan, seen: readonly Tally[]): Warning[] {
  const { strengths } = figures;
  const matches = sum(strengths.map((one) => one.matches));
  const hasNoChoice = matches >= FEWEST && strengths.every(({ measures }) => measures.decisions?.mean === 0);
  const choiceless = { code: "no-decisions", message: `Nobody had a choice of move in ${matchesText(matches)}.` };
  return [
    ...failing(figures),
    ...endless(strengths.filter((one) => one.matches > 0)),
    ...oneSided(figures),
    ...(hasNoChoice ? [choiceless] : []),
    ...idleRules(strengths),
    ...idleParts(game, seen),
    ...repetitive(strengths),
    ...imprecise(figures, plan),
  ];
}
