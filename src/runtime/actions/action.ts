/**
 * An action is one concrete change to the state. In a move it is an item: a word that names the function that carries
 * it out, followed by its operands. A negative word is a consequence, which is evaluated when its turn comes.
 */

import type { SiteUse } from "../../board/index.js";
import { type Body, Expr, type Func, type Int, ir, type Loop, type Signature, Table } from "../../ir/index.js";
import type { MovesCode } from "../code.js";
import type { Runtime } from "../runtime.js";
import { LastMove } from "../state/last-move.js";
import { Watcher } from "../watcher.js";

/** Numbers are stored in the move. Anything else is fixed at compile time, and makes a variant of the action. */
export type Operands = Readonly<Record<string, Int | string | boolean | undefined>>;
type Replaced<O, N> = { readonly [K in keyof O]: Exclude<O[K], Int> | (Extract<O[K], Int> extends never ? never : N) };

export interface SiteName {
  readonly type: SiteUse;
  readonly index: number;
}

/** An action as a player would name it. Kinds with sites are `move`, `add`, `promote`, `remove` and `select`. */
export interface Description {
  readonly kind: string;
  readonly from?: SiteName;
  readonly to?: SiteName;
  /** The number of a kind of piece. */
  readonly piece?: number;
  /** What else tells it from others of its kind, such as the text of a vote. */
  readonly detail?: string | number;
}

export interface ActionSpec<O extends Operands> {
  readonly name: string;
  apply(rt: Runtime, operands: Replaced<O, Expr>): void;
  /** The sites that `(last From afterConsequence:True)` and `(last To ...)` see in it. */
  sites?(operands: Replaced<O, Expr>): { readonly [K in "from" | "to" | "levelFrom" | "levelTo"]?: Int };
  /** Without this, its kind is its name. It becomes a template in the manifest, so it must not compute with numbers. */
  describe?(operands: Replaced<O, number>): Description;
}

export interface Action {
  readonly spec: ActionSpec<Operands>;
  readonly operands: Operands;
}

/** Declares a kind of action, and gives the function that makes one. */
export function action<O extends Operands = Record<string, never>>(spec: ActionSpec<O>): (operands: O) => Action {
  return (operands) => ({ spec: spec as unknown as ActionSpec<Operands>, operands });
}

/** An action with its fixed operands filled in. */
export interface Variant extends Action {
  /** The names of the stored operands, in order. */
  readonly stored: readonly string[];
}

const isStored = (operand: Operands[string]): operand is Int => typeof operand === "number" || operand instanceof Expr;

export class Actions {
  /** By the number of their function. */
  readonly variants = new Map<number, Variant>();
  /** The shape of each consequence that has one, by the number of its function. */
  readonly shapes = new Map<number, number>();
  /** The numbers of the functions of all consequences. */
  readonly consequences = new Set<number>();
  private readonly numbers = new Map<string, number>();

  constructor(private readonly rt: Runtime) {}

  /** The words of an item. The lowest bit of the first marks the action that the player chose. */
  encode({ spec, operands }: Action, isDecision: boolean): Int[] {
    const given = Object.entries(operands).filter(([, operand]) => operand !== undefined);
    const stored = given.filter((entry): entry is [string, Int] => isStored(entry[1]));
    const key = `${spec.name} ${given.map(([name, operand]) => (isStored(operand) ? name : `${name}=${operand}`))}`;
    const placed = this.rt.options.watch ? `${key} at ${this.rt.span?.start}` : key;
    const number =
      this.numbers.get(placed) ?? this.define(placed, { spec, operands, stored: stored.map(([name]) => name) });
    return [2 * number + Number(isDecision), ...stored.map(([, operand]) => operand)];
  }

  /** The word of a consequence. `evaluate` builds the code that writes its items. */
  consequence(code: MovesCode, evaluate: () => void): number {
    const { module } = this.rt;
    const func = this.rt.memo(code.shape === undefined ? code : `then ${code.shape}`, () =>
      module.func(`then ${code.shape ?? ""}`, {}, () => {
        this.rt.use(Watcher).report("consequence", code.span);
        evaluate();
      }),
    );
    this.consequences.add(module.indexOf(func));
    if (code.shape !== undefined) this.shapes.set(module.indexOf(func), code.shape);
    return ~module.indexOf(func);
  }

  /** A fact about the action at an address, from a table over all variants. A consequence gives `otherwise`. */
  fact(name: string, item: Expr, of: (variant: Variant) => number, otherwise = 0): Expr {
    const { module } = this.rt;
    const facts = () => module.table.map((_, i) => this.variants.get(i)).map((one) => (one ? of(one) : otherwise));
    const func = this.closing(`${name} of item`, { params: 1, result: "i32" }, (at) =>
      new Table(facts(), otherwise).get(ir.load("i32", at).shr(1)),
    );
    return ir.call(func, item);
  }

  /** The first of these operands that the action at an address stores, or -1. */
  operand(item: Expr, ...names: string[]): Expr {
    const offset = this.fact(
      `place of ${names}`,
      item,
      ({ stored }) => 4 + 4 * stored.findIndex((name) => names.includes(name)),
    );
    return offset.select(ir.load("i32", item.add(offset)), -1);
  }

  is(item: Expr, name: string): Expr {
    return this.fact(`being ${name}`, item, ({ spec }) => Number(spec.name === name));
  }

  forEachItem(start: Expr, end: Expr, body: (item: Expr, loop: Loop) => void): void {
    const [next, last] = [ir.variable(start), ir.hold(end)];
    ir.loopWhile(
      () => next.lt(last),
      (loop) => {
        const item = ir.hold(next);
        next.increment(this.fact("size", item, ({ stored }) => 4 + 4 * stored.length, 4));
        body(item, loop);
      },
    );
  }

  /** Settles the operands of an action now, and gives what carries it out without an item. */
  prepare({ spec, operands }: Action): () => void {
    const held = Object.entries(operands).map(([name, one]) => [name, isStored(one) ? ir.hold(one) : one]);
    return () => this.apply(spec, Object.fromEntries(held));
  }

  private apply(spec: Action["spec"], operands: Replaced<Operands, Expr>): void {
    spec.apply(this.rt, operands);
    const { from, to, levelFrom, levelTo } = spec.sites?.(operands) ?? {};
    const { running } = this.rt.use(LastMove);
    if (from !== undefined) running.from.extend(from, levelFrom);
    if (to !== undefined) running.to.extend(to, levelTo);
  }

  /** A function that is built once every action and consequence is known. */
  closing(name: string, signature: Signature, body: Body): Func {
    const { module } = this.rt;
    return this.rt.memo(`closing ${name}`, () => {
      const declared = module.declare(name, signature);
      module.last(() => module.define(declared, body));
      return declared;
    });
  }

  private define(key: string, variant: Variant): number {
    const { rt } = this;
    const { span } = rt;
    const func = rt.module.func(key, { params: 1, result: "i32" }, (item) => {
      rt.span = span;
      const loaded = variant.stored.map((name, i) => [name, ir.load("i32", item, 4 + 4 * i)]);
      const operands = { ...variant.operands, ...Object.fromEntries(loaded) };
      rt.use(Watcher).report("acting", span, item);
      this.apply(variant.spec, operands);
      rt.use(Watcher).report("acted", span, item);
      return item.add(4 + 4 * loaded.length);
    });
    const number = rt.module.indexOf(func);
    this.numbers.set(key, number);
    this.variants.set(number, variant);
    return number;
  }
}
