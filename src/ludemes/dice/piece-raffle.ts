/** How the pieces take part in the raffle that follows a roll. */

import { type Int, ir } from "../../ir/index.js";
import { truthSetOf } from "../../optimise/regions/truth-set.js";
import { type Proposal, RejectionSampler } from "../../optimise/sampling/rejection.js";
import { ReservoirSampler } from "../../optimise/sampling/reservoir.js";
import { pickerOf, strategyOf, withStrategy } from "../../optimise/sampling/strategy-sink.js";
import { SamplerWithoutReplacement } from "../../optimise/sampling/without-replacement.js";
import type { BoolCode, MovesCode } from "../../runtime/code.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { useOf } from "../code.js";
import type { Use } from "../declaration.js";
import { argsOf, joinedRules, reaches } from "../reading.js";
import { waysOfEachPiece } from "./spending.js";

const RAFFLE = "after a roll, a playout tries the pieces in random order until one has a move";

/** A larger rule would cost more to build again than its playouts gain. */
const LARGEST_RULE = 1200;
const MOST_SLIPS = 16;
/** A condition up to this size is asked of every piece, if that saves it a slip. */
const SMALL_CONDITION = 12;

const isLucky = ({ ludeme, args }: Use) =>
  ludeme.name === "roll" || (ludeme.features(args).includes("chance") && !ludeme.concepts?.includes("Dice"));

/** The sink for the rule that follows a roll. Its parts may be asked many times or never, so luck must be settled. */
export function raffling(g: Scope, rule: MovesCode, out: Sink): Sink {
  if (!strategyOf(out).sampled || strategyOf(out).sole !== "this") return out;
  const isSettled = !reaches(g, rule, isLucky) || g.rt.declined(RAFFLE, "more is left to chance after the roll");
  return isSettled ? withStrategy(out, { withoutReplacement: true }) : out;
}

/** Whether `(if condition yes ...)` only asks if `yes` has a move, which a raffle finds out anyway. */
export function asksForMoves(g: Scope, condition: BoolCode, yes: MovesCode, out: Sink): boolean {
  const asked = argsOf<{ moves: MovesCode }>(condition, "can Move")?.moves;
  if (
    !strategyOf(out).withoutReplacement ||
    strategyOf(out).sole !== "this" ||
    !asked?.shape ||
    asked.shape !== yes.shape
  )
    return false;
  // `can Move` heeds some meta rules, and counts the last move's sites as visited.
  const differs =
    g.rt.rules.meta.some((rule) => rule.allows) || reaches(g, yes, (use) => use.ludeme.name === "is Visited");
  return !differs && g.rt.fast("moves are not sought once for (can Move ...) and again to play them");
}

interface Part {
  readonly entrant: Proposal;
  /** How many of its tickets may have a move, for the piece at hand. */
  tickets(g: Scope): Int;
}

function partOf(g: Scope, rule: MovesCode, out: Sink, isAlone: boolean): Part | undefined {
  const entrant = g.use(RejectionSampler).proposalOf(rule, out, "origins");
  if (!entrant) return undefined;
  const guard = isAlone ? undefined : guardOf(rule);
  const ways = waysOfEachPiece(g, rule);
  const tickets = (inner: Scope): Int => {
    if (ways) return ways;
    return guard && (useOf(guard)?.size ?? Infinity) <= SMALL_CONDITION
      ? guard(inner).mul(entrant.candidates)
      : entrant.candidates;
  };
  return { entrant, tickets };
}

const guardOf = (rule: MovesCode): BoolCode | undefined => {
  const guarded = argsOf<{ condition: BoolCode; no?: MovesCode }>(rule, "if");
  return guarded?.no ? undefined : guarded?.condition;
};

/** Rules for the pieces on different sites of the board can share their slips, and so count as one. */
function asOne(g: Scope, rules: readonly MovesCode[]): MovesCode | undefined {
  const areas = rules.map((rule) => ir.dryRun(() => truthSetOf(g, guardOf(rule), "from")?.sites().fixed));
  const sites = areas.flat();
  if (sites.includes(undefined) || new Set(sites).size < sites.length) return undefined;
  return (piece, out) =>
    pickerOf(out)?.either((branch) => {
      for (const rule of rules) branch(() => rule(piece, out))();
    });
}

/** A piece's rule in a form that enters the raffle while a playout holds one, if it can take part. */
export function raffled(g: Scope, rule: MovesCode, origins: Region, out: Sink): MovesCode | undefined {
  const use = useOf(rule);
  if (!strategyOf(out).withoutReplacement || strategyOf(out).untouched !== "this" || !g.unbound || !use)
    return undefined;
  const alternatives = joinedRules(rule);
  const united = alternatives.length > 1 && origins.limit <= g.board.count(g.board.use) && asOne(g, alternatives);
  const rules = united ? [united] : alternatives;
  const parts = use.size > LARGEST_RULE ? [undefined] : rules.map((one) => partOf(g, one, out, rules.length === 1));
  const slips = parts.reduce((sum, part) => sum + (part?.entrant.candidates ?? Infinity), 0);
  if (slips > MOST_SLIPS) return void g.rt.declined(RAFFLE, "a piece's rule is large, or may have many moves");
  g.rt.fast(RAFFLE);
  return (piece, sink) => {
    const enter = (part: Part | undefined) =>
      part && g.use(SamplerWithoutReplacement).enter(part.entrant, piece.from, piece.get("level"), part.tickets(piece));
    ir.when(
      g.use(ReservoirSampler).kept,
      () => parts.forEach(enter),
      () => rule(piece, sink),
    );
  };
}
