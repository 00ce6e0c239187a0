/** The rules of a race spell out where a piece would land each time that they ask about it. It is worked out once. */
import { ir } from "../../ir/index.js";
import { useOf } from "../../ludemes/code.js";
import type { Use } from "../../ludemes/declaration.js";
import * as t from "../../ludemes/types.js";
import type { BoolCode, IntCode, MovesCode } from "../../runtime/code.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Register, Scope } from "../../runtime/scope.js";

const STEP = "trackSite Move";
const REGISTERS: readonly Register[] = ["from", "to", "site", "value", "pips"];
/** These are cheap, never fail, and leave nothing to chance. */
const SIMPLE = new Set([STEP, ...REGISTERS, "count Pips", "mapEntry", "var", "handSite", "coord", "mover", "+", "-"]);
/** These show the rules within them the state as it is. */
const PASSING = new Set([
  "if",
  "and",
  "or",
  "priority",
  "apply",
  "can Move",
  "forEach Die",
  "forEach Level",
  "forEach Site",
]);

const isSimple = (use: Use): boolean => SIMPLE.has(use.ludeme.name) && use.children.every(isSimple);

const readsRegister = (use: Use, register: Register): boolean =>
  use.ludeme.name === register ||
  (register === "from" && use.ludeme.name === STEP && !use.args.from) ||
  use.children.some((child) => readsRegister(child, register));

const found = new WeakMap<Use, readonly Use[] | undefined>();

/** The simple steps in a rule, leaving out its consequences. Undefined if part of it may see another state. */
function stepsIn(use: Use): readonly Use[] | undefined {
  const { ludeme, children } = use;
  if (ludeme.name === "then") return [];
  if (ludeme.name === STEP && isSimple(use)) return [use];
  if (!found.has(use)) {
    const asksRules = ludeme.name === "forEach Piece" || children.some((child) => child.ludeme.returns === t.moves);
    const parts = asksRules && !PASSING.has(ludeme.name) ? [undefined] : children.map(stepsIn);
    found.set(use, parts.every((part) => part !== undefined) ? parts.flat() : undefined);
  }
  return found.get(use);
}

/** The scope for a condition and the rules that follow it, which knows the steps that it asks about and they repeat. */
export function knowingSteps(
  g: Scope,
  condition: BoolCode | undefined,
  rules: readonly (MovesCode | undefined)[],
  out: Sink,
): Scope {
  const asking = useOf(condition);
  const asked = g.equipment.tracks.length > 0 && out.mode.kind !== "effect" && asking ? stepsIn(asking) : undefined;
  if (!asked?.length) return g;
  const later = rules.flatMap((rule) => (rule ? [useOf(rule)] : [])).map((use) => use && stepsIn(use));
  if (!later.every((steps) => steps !== undefined)) return g;
  const all = [...asked, ...later.flat()];
  return asked.reduce((scope, step) => {
    const registers = REGISTERS.filter((register) => readsRegister(step, register));
    const isRepeated = all.some((other) => other !== step && other.shape === step.shape);
    if (!isRepeated || scope.recall(step.shape) || !registers.every((register) => g.binds(register))) return scope;
    if (!g.rt.fast("a step along a track that the rules repeat is worked out once")) return scope;
    const code = step.ludeme.build(step.args, step) as IntCode;
    return scope.knowing({ shape: step.shape, value: ir.hold(code(scope)), registers });
  }, g);
}
