/** After a roll, the moves of the pieces are picked by rejection sampling without replacement. */

import { type Int, ir } from "../../ir/index.js";
import { argsOf, canMoveLudeme, ifMoves, offerNext, offerOfGroup, useOf } from "../../ludemes/index.js";
import type { BoolCode, MovesCode, Region, Scope, Sink } from "../../runtime/index.js";
import { hasDice } from "../../runtime/index.js";
import { mayDraw, mayReadVisited } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { truthSetOf } from "../regions/truth-set.js";
import { joinedRules } from "../sampling/joins.js";
import { type Proposal, RejectionSampler } from "../sampling/rejection.js";
import { ReservoirSampler } from "../sampling/reservoir.js";
import { pickerOf, strategyOf, withStrategy } from "../sampling/strategy-sink.js";
import { SamplerWithoutReplacement } from "../sampling/without-replacement.js";
import { knowingSteps } from "../tracks/repeats.js";
import { waysOfEachPiece } from "./spent-dice.js";

export const SHUFFLED_PIECES = new FastPath(
  "after a roll, a playout tries the pieces in random order until one has a move",
);
export const SOUGHT_ONCE = new FastPath("moves are not sought once for (can Move ...) and again to play them");

/** A larger rule would cost more to build again than its playouts gain. */
const LARGEST_RULE = 1200;
const MOST_CANDIDATES = 16;
/** A condition up to this size is asked of every piece, if that saves it a candidate. */
const SMALL_CONDITION = 12;

/** The sink for the rule that follows a roll. Its parts may be asked many times or never, so luck must be settled. */
function afterChance(g: Scope, rule: MovesCode, out: Sink): Sink {
  if (!strategyOf(out).sampled || strategyOf(out).sole !== "this") return out;
  const isSettled = !mayDraw(g, rule) || SHUFFLED_PIECES.decline(g.rt, "more is left to chance after the roll");
  return isSettled ? withStrategy(out, { withoutReplacement: true }) : out;
}

/** Whether `(if condition yes ...)` only asks if `yes` has a move, which sampling finds out anyway. */
function asksForMoves(g: Scope, condition: BoolCode, yes: MovesCode, out: Sink): boolean {
  const asked = argsOf(condition, canMoveLudeme)?.moves;
  if (
    !strategyOf(out).withoutReplacement ||
    strategyOf(out).sole !== "this" ||
    !asked?.shape ||
    asked.shape !== yes.shape
  )
    return false;
  // `can Move` heeds some meta rules, and counts the last move's sites as visited.
  const differs = g.rt.rules.meta.some((rule) => rule.allows) || mayReadVisited(g, yes);
  return !differs && SOUGHT_ONCE.take(g.rt);
}

interface Part {
  readonly proposal: Proposal;
  /** How many of its candidates may have a move, for the piece at hand. */
  candidates(g: Scope): Int;
}

function partOf(g: Scope, rule: MovesCode, out: Sink, isAlone: boolean): Part | undefined {
  const proposal = g.use(RejectionSampler).proposalOf(rule, out, "origins");
  if (!proposal) return undefined;
  const guard = isAlone ? undefined : guardOf(rule);
  const ways = waysOfEachPiece(g, rule);
  const candidates = (inner: Scope): Int => {
    if (ways) return ways;
    return guard && (useOf(guard)?.size ?? Infinity) <= SMALL_CONDITION
      ? guard(inner).mul(proposal.candidates)
      : proposal.candidates;
  };
  return { proposal, candidates };
}

const guardOf = (rule: MovesCode): BoolCode | undefined => {
  const guarded = argsOf(rule, ifMoves);
  return guarded?.no ? undefined : guarded?.condition;
};

/** Rules for the pieces on different sites of the board can share their candidates, and so count as one. */
function asOne(g: Scope, rules: readonly MovesCode[]): MovesCode | undefined {
  const areas = rules.map((rule) => ir.dryRun(() => truthSetOf(g, guardOf(rule), "from")?.sites().fixed));
  const sites = areas.flat();
  if (sites.includes(undefined) || new Set(sites).size < sites.length) return undefined;
  return (piece, out) =>
    pickerOf(out)?.either((branch) => {
      for (const rule of rules) branch(() => rule(piece, out))();
    });
}

/** A piece's rule in a form that enters its candidates while a playout samples, if it can take part. */
function sampledRule(g: Scope, rule: MovesCode, origins: Region, out: Sink): MovesCode | undefined {
  const use = useOf(rule);
  if (!strategyOf(out).withoutReplacement || strategyOf(out).untouched !== "this" || !g.unbound || !use)
    return undefined;
  const alternatives = joinedRules(rule);
  const united = alternatives.length > 1 && origins.limit <= g.board.count(g.board.use) && asOne(g, alternatives);
  const rules = united ? [united] : alternatives;
  const parts = use.size > LARGEST_RULE ? [undefined] : rules.map((one) => partOf(g, one, out, rules.length === 1));
  const total = parts.reduce((sum, part) => sum + (part?.proposal.candidates ?? Infinity), 0);
  if (total > MOST_CANDIDATES)
    return void SHUFFLED_PIECES.decline(g.rt, "a piece's rule is large, or may have many moves");
  SHUFFLED_PIECES.take(g.rt);
  return (piece, sink) => {
    const enter = (part: Part | undefined) =>
      part &&
      g.use(SamplerWithoutReplacement).enter(part.proposal, piece.from, piece.get("level"), part.candidates(piece));
    ir.when(
      g.use(ReservoirSampler).kept,
      () => parts.forEach(enter),
      () => rule(piece, sink),
    );
  };
}

export const shuffledAfterRoll = override(offerNext, (plain, g, next, out) => {
  plain(g, next, hasDice(g.rt) ? afterChance(g, next, out) : out);
});

export const shuffledPieces = override(offerOfGroup, (plain, g, group, out) => {
  const { area, areMovers, rule } = group;
  const sampled = areMovers && area.type === g.board.use ? sampledRule(g, rule, area.sites, out) : undefined;
  ir.when(waysOfEachPiece(g, rule) ?? true, () => plain(g, { ...group, rule: sampled ?? rule }, out));
});

export const conditionOfRace = override(ifMoves.lower, (plain, g, args, out) => {
  const { condition, yes, no } = args;
  if (!asksForMoves(g, condition, yes, out)) return plain(knowingSteps(g, condition, [yes, no], out), args, out);
  ir.unless(
    out.tryFirst((sink) => yes(g, sink)),
    () => no?.(g, out.delegated()),
  );
});
