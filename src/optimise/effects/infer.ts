/** Effect inference: code is lowered in a sandbox, and its effects are read off the IR. */
import { Expr, type Func, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Code, DirectionsCode, IntList, MovesCode, Runtime } from "../../runtime/index.js";
import { Region, type Register, Scope, Sink } from "../../runtime/index.js";
import { CallGraph } from "./call-graph.js";
import { ANYTHING, type Effects } from "./effects.js";
import { Sandbox } from "./sandbox.js";

export interface MovesEffects {
  /** Of listing the moves. */
  readonly generating: Effects;
  /** Of making one: its actions, its consequences and theirs. Moves that it only looks at count too. */
  readonly applying: Effects;
  /** The names of the actions that the moves may hold, without those of consequences. Undefined means any. */
  readonly actions: ReadonlySet<string> | undefined;
  readonly hasConsequences: boolean;
}

const ANY_MOVES: MovesEffects = { generating: ANYTHING, applying: ANYTHING, actions: undefined, hasConsequences: true };

type Value = Expr | Region | IntList | { readonly min: Expr; readonly max: Expr } | ReturnType<DirectionsCode>;
type ValueCode = Code<Value> | DirectionsCode;

const unknown = () => ir.hold(ir.variable(0));

/** Sets and lists build their code only when they are used. */
function force(value: Value): Expr[] {
  if (value instanceof Expr) return [value];
  if (value instanceof Region) {
    value.overflow?.(ir.pin);
    return [value.word(unknown()), value.has(unknown())];
  }
  if ("which" in value) return [value.which];
  return "length" in value ? [value.length, value.at(unknown())] : [value.min, value.max];
}

class Inference {
  private built: { readonly sandbox: Sandbox; readonly graph: CallGraph } | undefined;
  private readonly values = new Map<unknown, Effects>();
  private readonly moves = new Map<unknown, MovesEffects>();

  constructor(private readonly rt: Runtime) {}

  ofValue(code: ValueCode): Effects {
    const lower = (g: Scope) => force(code(g, { type: g.board.use, site: unknown() })).forEach(ir.pin);
    const effects = this.values.get(code.shape ?? code) ?? this.analyse(lower)?.effects ?? ANYTHING;
    this.values.set(code.shape ?? code, effects);
    return effects;
  }

  ofMoves(rule: MovesCode): MovesEffects {
    const effects = this.moves.get(rule.shape ?? rule) ?? this.analyseMoves(rule);
    this.moves.set(rule.shape ?? rule, effects);
    return effects;
  }

  private analyseMoves(rule: MovesCode): MovesEffects {
    const found = this.analyse((g) => rule(g, new Sink(g.rt, { kind: "list" })));
    if (!found) return ANY_MOVES;
    const { graph, func, effects } = found;
    const items = graph.itemsOf([func]);
    let applying: Effects | undefined;
    return {
      generating: effects,
      get applying() {
        applying ??= graph.effectsOf([...new Set(items.map((item) => item.func))], [], true, true);
        return applying;
      },
      actions: new Set(items.flatMap((item) => item.action ?? [])),
      hasConsequences: items.some((item) => item.action === undefined),
    };
  }

  /** Undefined if the code is faulty. The real build reports that, if it comes to lower the code. */
  private analyse(lower: (g: Scope) => void): { graph: CallGraph; func: Func; effects: Effects } | undefined {
    if (!this.built) {
      const sandbox = new Sandbox(this.rt);
      this.built = { sandbox, graph: new CallGraph(sandbox) };
    }
    const { sandbox, graph } = this.built;
    const registers = new Set<Register>();
    let spills = false;
    const scope = new Scope(sandbox, {
      unbound: false,
      read(register) {
        registers.add(register);
        return unknown();
      },
      spill() {
        spills = true;
      },
    });
    const func = sandbox.module.func("analysed", {}, () => lower(scope));
    try {
      sandbox.module.finish();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      // Shared functions may have been left half built.
      this.built = undefined;
      return undefined;
    }
    return { graph, func, effects: graph.effectsOf([func], registers, spills) };
  }
}

/** The effects of evaluating a number, a condition, a set, a list, a range or directions, wherever that happens. */
export const effectsOf = (g: Scope, code: ValueCode): Effects => g.use(Inference).ofValue(code);

export const movesEffectsOf = (g: Scope, rule: MovesCode): MovesEffects => g.use(Inference).ofMoves(rule);
