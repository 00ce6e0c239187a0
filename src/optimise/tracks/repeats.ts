/**
 * Common subexpression elimination for steps along a track. The rules of a race spell out where a piece would land
 * each time that they ask about it.
 */
import { ir } from "../../ir/index.js";
import type { Use } from "../../ludemes/index.js";
import { thenClause, trackSiteMove, useOf } from "../../ludemes/index.js";
import type { BoolCode, IntCode, MovesCode, Register, Scope, Sink } from "../../runtime/index.js";
import { type Effects, effectsOf, type Location, movesEffectsOf } from "../effects/index.js";
import { FastPath } from "../fast-path.js";

export const SHARED_STEPS = new FastPath("a step along a track that the rules repeat is worked out once");

const REGISTERS: readonly Register[] = ["from", "to", "site", "value", "pips"];

const found = new WeakMap<Use, readonly Use[]>();

/** The outermost steps in some code, leaving out its consequences, which have a scope of their own. */
function stepsIn(use: Use | undefined): readonly Use[] {
  if (!use || use.ludeme === thenClause) return [];
  if (use.ludeme === trackSiteMove) return [use];
  const steps = found.get(use) ?? use.children.flatMap(stepsIn);
  found.set(use, steps);
  return steps;
}

/** The scope for a condition and the rules that follow it, which knows the steps that it asks about and they repeat. */
export function knowingSteps(
  g: Scope,
  condition: BoolCode | undefined,
  rules: readonly (MovesCode | undefined)[],
  out: Sink,
): Scope {
  if (!condition || g.equipment.tracks.length === 0 || out.mode.kind === "effect") return g;
  const asked = stepsIn(useOf(condition));
  const all = [...asked, ...rules.flatMap((rule) => stepsIn(useOf(rule)))];
  const staysTrue = (step: Effects) => {
    const isRead = (location: Location) => step.reads(location);
    return (
      !effectsOf(g, condition).writes(isRead) &&
      !rules.some((rule) => rule && movesEffectsOf(g, rule).generating.writes(isRead))
    );
  };
  return asked.reduce((scope, step) => {
    const isRepeated = all.some((other) => other !== step && other.shape === step.shape);
    if (!isRepeated || scope.recall(step.shape)) return scope;
    const code = step.ludeme.build(step.args, step) as IntCode;
    const effects = effectsOf(g, code);
    const registers = REGISTERS.filter((register) => g.binds(register) && effects.readsRegister(register));
    if (!effects.isSpeculatable || !effects.readsOnlyRegisters(...registers) || !staysTrue(effects)) return scope;
    SHARED_STEPS.take(g.rt);
    return scope.knowing({ shape: step.shape, value: ir.hold(code(scope)), registers });
  }, g);
}
