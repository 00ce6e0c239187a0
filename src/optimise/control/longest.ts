/**
 * The search for the longest turn. The legal moves at each step of it are themselves the longest, so listing them would
 * search every line again at every depth. The best of all the moves is the best of the longest, so all are taken.
 */
import { ir } from "../../ir/index.js";
import {
  argsOf,
  doLudeme,
  firstWithMoves,
  ifMoves,
  isPrev,
  maxMoves,
  movesAhead,
  not,
  priority,
  t,
} from "../../ludemes/index.js";
import type { MovesCode, Runtime } from "../../runtime/index.js";
import { inPhaseOf, listLegal, MoveList, passIfNone, Scope, Sink, Streams } from "../../runtime/index.js";
import { mayDraw } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { alternativesOf } from "../moving/journeys.js";
import { asRoll } from "../racing/roll-first.js";
import { joinOf } from "../sampling/joins.js";

export const ONE_SEARCH = new FastPath("the search for the longest turn follows each line once");

/** The rule without the `(max Moves ...)` that measure its moves whole, and as `byValue` says. Undefined if it has none. */
function unmeasured(g: Scope, rule: MovesCode, byValue: number): MovesCode | undefined {
  const most = argsOf(rule, maxMoves);
  if (most) {
    const isAlike = (most.withValue ? t.constantOf(g, most.withValue) : 0) === byValue;
    return isAlike && !most.then ? most.moves : undefined;
  }
  const [branches, ranked] = [argsOf(rule, ifMoves), argsOf(rule, priority[0]) ?? argsOf(rule, priority[1])];
  const given = alternativesOf(rule) ?? [];
  const changed = given.map((part) => unmeasured(g, part, byValue));
  if ((branches ?? ranked ?? joinOf(rule))?.then || !changed.some(Boolean)) return undefined;
  const parts = given.map((part, i) => changed[i] ?? part);
  if (branches)
    return (inner, out) =>
      ir.when(
        branches.condition(inner),
        () => parts[0](inner, out),
        () => parts[1]?.(inner, out),
      );
  if (ranked) return (inner, out) => firstWithMoves(inner, parts, out);
  return (inner, out) => parts.forEach((part) => part(inner, out));
}

/** Whether a rule may draw in the middle of a turn. A roll that opens the turn is never met by the search. */
function mayDrawInTurn(g: Scope, rule: MovesCode): boolean {
  const most = argsOf(rule, maxMoves);
  const { first, next, ifAfterwards, then } =
    argsOf(most && !most.then && !most.withValue ? most.moves : rule, doLudeme) ?? {};
  const asked = argsOf(argsOf(first && asRoll(first)?.condition, not)?.condition, isPrev);
  return mayDraw(g, next && !ifAfterwards && !then && asked?.who.role === "Mover" ? next : rule);
}

function measuresAlike(rt: Runtime): boolean {
  const { meta, cycle } = rt.rules;
  // Ludii weighs the move that opens a search by other pieces of a stack than the later ones.
  const opensOddly = rt.options.asLudii && rt.has("stacks") && rt.has("captures by value");
  const hasMeta = meta.some((rule) => rule.allows || rule.then || rule.swap);
  return !opensOddly && !hasMeta && !cycle;
}

export const oneSearch = override(movesAhead, (plain, rt, byValue) => {
  const g = Scope.routine(rt, true);
  const weighs = Number(rt.has("captures by value"));
  const rules = new Map(rt.rules.phases.map((phase) => [phase, unmeasured(g, phase.play, weighs)]));
  if (![...rules.values()].some(Boolean) || !measuresAlike(rt)) return plain(rt, byValue);
  if (rt.rules.phases.some(({ play }) => mayDrawInTurn(g, play))) return plain(rt, byValue);
  ONE_SEARCH.take(rt);
  const { top } = rt.use(Streams);
  const start = ir.hold(top);
  const func = rt.func("list moves ahead", {}, () => {
    const first = ir.hold(top);
    inPhaseOf(rt, g.mover, (phase) => (rules.get(phase) ?? phase.play)(g, new Sink(rt, { kind: "list" })));
    passIfNone(rt, first);
  });
  ir.when(
    weighs ? byValue : true,
    () => ir.call(func),
    () => listLegal(rt),
  );
  return new MoveList(start, ir.hold(top));
});
