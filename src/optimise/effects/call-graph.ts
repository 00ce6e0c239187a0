/** Interprocedural analysis: the effects of a function together with all that it reaches. */
import type { Func, GlobalSlot, Local } from "../../ir/index.js";
import { REGISTERS, type Register } from "../../runtime/index.js";
import { BodyEffects, isParameter } from "./body.js";
import { Effects, type Location } from "./effects.js";
import type { Item, Sandbox } from "./sandbox.js";

const registerIn = ({ name }: GlobalSlot) => REGISTERS.find((register) => register === name);

/** The host's stacks, the budget of steps and the spilled registers are the machine's own, and no part of a position. */
const isLocation = (global: GlobalSlot) => !global.exported && global.name !== "steps" && !registerIn(global);

/** What a function inherits from its callees. */
interface Inherited {
  readonly cost: number;
  /** The parameters that it may store through. */
  readonly storedThrough: ReadonlySet<Local>;
}

export class CallGraph {
  private readonly bodies = new Map<Func, BodyEffects>();
  private readonly inherited = new Map<Func, Inherited>();

  constructor(private readonly sandbox: Sandbox) {}

  /** The items that these functions write. */
  itemsOf(roots: readonly Func[]): Item[] {
    return this.reach(roots, false).flatMap((body) => body.items);
  }

  /**
   * `registers` are those that the roots read directly. If it `spills`, its callees find the others in globals.
   * With `runsItems`, the items that it writes are carried out too.
   */
  effectsOf(roots: readonly Func[], registers: Iterable<Register>, spills: boolean, runsItems = false): Effects {
    const triesMoves = this.reach(roots, false).some((body) => body.runsItems);
    const bodies = this.reach(roots, triesMoves || runsItems);
    const all = <T>(of: (body: BodyEffects) => Iterable<T>) => [...new Set(bodies.flatMap((body) => [...of(body)]))];
    const fields = (of: (body: BodyEffects) => Iterable<Location>) =>
      all(of).flatMap((one) => this.sandbox.layout.expand(one));
    const globalsRead = all((body) => body.globalsRead);
    const cost = roots.reduce((sum, root) => sum + this.inherit(root).cost, 0);
    return new Effects({
      registers: new Set([...registers, ...(spills ? globalsRead.flatMap((global) => registerIn(global) ?? []) : [])]),
      read: [...fields((body) => body.read), ...globalsRead.filter(isLocation)],
      written: [...fields((body) => body.written), ...all((body) => body.globalsWritten).filter(isLocation)],
      draws: bodies.some((body) => body.draws),
      mayFail: bodies.some((body) => body.mayFail),
      loops: cost === Number.POSITIVE_INFINITY || bodies.some((body) => body.loops),
      triesMoves,
      cost,
    });
  }

  private reach(roots: readonly Func[], throughItems: boolean): BodyEffects[] {
    const reached = new Set(roots);
    for (const func of reached) {
      this.inherit(func);
      const { calls, items } = this.body(func);
      for (const next of throughItems ? [...calls, ...items] : calls) reached.add(next.func);
    }
    return [...reached].map((func) => this.body(func));
  }

  private body(func: Func): BodyEffects {
    const body = this.bodies.get(func) ?? new BodyEffects(this.sandbox, func);
    this.bodies.set(func, body);
    return body;
  }

  /** It also completes the body's writes with those that go through computed addresses, its callees' included. */
  private inherit(func: Func): Inherited {
    const known = this.inherited.get(func);
    if (known) return known;
    // A recursive call finds the worst case.
    this.inherited.set(func, { cost: Number.POSITIVE_INFINITY, storedThrough: new Set(func.params) });
    const body = this.body(func);
    const targets = [...body.targets];
    let { cost } = body;
    for (const call of body.calls) {
      const callee = this.inherit(call.func);
      cost += call.weight * callee.cost;
      targets.push(...call.args.filter((_, place) => callee.storedThrough.has(call.func.params[place])));
    }
    const storedThrough = new Set<Local>();
    for (const base of targets.flatMap((target) => body.basesOf(target)))
      if (isParameter(base)) storedThrough.add(base);
      else body.written.add(base);
    const result = { cost, storedThrough };
    this.inherited.set(func, result);
    return result;
  }
}
