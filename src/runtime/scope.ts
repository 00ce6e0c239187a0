/**
 * The language's iterator variables, such as `(from)`, are resolved while compiling: a scope says what each holds at
 * one point of the rules. Only code that is reached indirectly, such as a consequence, reads them from globals.
 */
import { type Expr, type Func, type Int, ir, Need, type Signature } from "../ir/index.js";
import { Board } from "./board.js";
import type { Equipment } from "./equipment.js";
import type { Runtime } from "./runtime.js";
import { Regions } from "./sets/regions.js";
import { Pieces } from "./state/pieces.js";
import { Turn } from "./state/turn.js";

/** `region` holds the address of a set of sites; `target` is the site that a search for a move aims at. */
export const REGISTERS = [
  "from",
  "to",
  "between",
  "site",
  "level",
  "value",
  "player",
  "team",
  "pips",
  "track",
  "edge",
  "hint",
  "region",
  "target",
] as const;
export type Register = (typeof REGISTERS)[number];
export type Bindings = { readonly [R in Register]?: Int };

/** How a function gets at the registers that it did not bind itself. */
export interface Entry {
  read(register: Register): Expr;
  /** Whether it is certain that nothing has bound any. */
  readonly unbound: boolean;
  /** Called when those registers must be in their globals. */
  spill(): void;
}

/** The value of a part of the rules that has been worked out already, and the registers on which it depends. */
export interface Known {
  readonly shape: number;
  readonly value: Expr;
  readonly registers: readonly Register[];
}

const spilled = (rt: Runtime, register: Register) =>
  rt.memo(`register ${register}`, () => ({ need: new Need(), global: rt.module.global(register, { initial: -1 }) }));

export class Scope {
  constructor(
    readonly rt: Runtime,
    private readonly entry: Entry,
    private readonly bound: { readonly [R in Register]?: Expr } = {},
    private readonly known: readonly Known[] = [],
  ) {}

  /** The scope of a function that finds the registers in their globals. */
  static routine(rt: Runtime, unbound = false): Scope {
    const read = (register: Register) => {
      const { need, global } = spilled(rt, register);
      need.want();
      return ir.hold(global);
    };
    return new Scope(rt, { read, unbound, spill: () => undefined });
  }

  /** Whether the code that `build` makes may read a register from the rules around it. */
  static reads(rt: Runtime, register: Register, build: (g: Scope) => void): boolean {
    let isRead = false;
    const read = (one: Register) => {
      isRead ||= one === register;
      return ir.hold(ir.variable(0));
    };
    const spill = () => {
      isRead = true;
    };
    ir.dryRun(() => build(new Scope(rt, { read, unbound: false, spill })));
    return isRead;
  }

  get equipment(): Equipment {
    return this.rt.equipment;
  }
  get board(): Board {
    return this.rt.use(Board);
  }
  get pieces(): Pieces {
    return this.rt.use(Pieces);
  }
  get regions(): Regions {
    return this.rt.use(Regions);
  }
  get turn(): Turn {
    return this.rt.use(Turn);
  }
  get mover(): Expr {
    return this.turn.player("mover");
  }
  get from(): Expr {
    return this.get("from");
  }
  get to(): Expr {
    return this.get("to");
  }

  /** Whether the rules around this point bind no register. */
  get unbound(): boolean {
    return this.entry.unbound && !this.bindsAny;
  }

  /** Whether the rules around this point bind a register within the function at hand. */
  get bindsAny(): boolean {
    return Object.keys(this.bound).length > 0;
  }

  use<T>(Part: new (rt: Runtime) => T): T {
    return this.rt.use(Part);
  }

  /** What a register holds; -1 where nothing has bound it. */
  get(register: Register): Expr {
    return this.bound[register] ?? this.entry.read(register);
  }

  with(bindings: Bindings): Scope {
    const bound = { ...this.bound };
    for (const [register, value] of Object.entries(bindings))
      if (value !== undefined) bound[register as Register] = ir.hold(value);
    const stays = (register: Register) => bound[register]?.node === this.bound[register]?.node;
    const known = this.known.length > 0 ? this.known.filter(({ registers }) => registers.every(stays)) : this.known;
    return new Scope(this.rt, this.entry, bound, known);
  }

  binds(register: Register): boolean {
    return register in this.bound;
  }

  /** For rules that all see the state as it is now. */
  knowing(more: Known): Scope {
    return new Scope(this.rt, this.entry, this.bound, [...this.known, more]);
  }

  recall(shape: number): Expr | undefined {
    return this.known.find((one) => one.shape === shape)?.value;
  }

  /** Lets the routines and consequences that `body` calls see this scope's registers. */
  spill<T>(body: () => T): T {
    this.entry.spill();
    const saved = Object.entries(this.bound).map(([register, value]) => {
      const { need, global } = spilled(this.rt, register as Register);
      const before = ir.variable(0);
      need.ifWanted(() => {
        before.set(global);
        global.set(value);
      });
      return () => need.ifWanted(() => global.set(before));
    });
    return ir.always(body, () => {
      for (const restore of saved) restore();
    });
  }

  /** Calls the function of this name, which is built once and may reach itself through the rules. */
  callRoutine(
    name: string,
    signature: Signature,
    body: (g: Scope, ...params: Expr[]) => Int | boolean | undefined,
    ...args: Int[]
  ): Expr {
    const func: Func = this.rt.func(name, signature, (...params) => body(Scope.routine(this.rt), ...params));
    return this.spill(() => ir.call(func, ...args));
  }
}
