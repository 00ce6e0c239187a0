/**
 * A second, plain build of the game, in which code is lowered only to be read. Lowering asks for fields, tables and
 * functions, and none of those may reach the real module.
 */
import { type Block, type Func, type Int, ir, type Late, settle } from "../../ir/index.js";
import type { MovesCode } from "../../runtime/index.js";
import {
  type Action,
  Actions,
  Field,
  type FieldSpec,
  type Journal,
  Layout,
  ROLES,
  Runtime,
} from "../../runtime/index.js";
import { EVERYWHERE, type Location } from "./effects.js";

/** A field that always exists, and marks the code that keeps it up. */
class MarkedField extends Field {
  constructor(
    name: string,
    spec: FieldSpec,
    private readonly upkeep: Map<Block, Location>,
  ) {
    super(name, spec);
    this.keep();
  }

  override maintain(work: () => void): void {
    this.upkeep.set(ir.group(work), this);
  }
}

/** The part of the state from its first piece field on. */
const PIECE_ROWS: Location = { name: "piece rows" };

/** Its addresses are symbols: fractions, which no other number in the IR can equal. */
class SymbolicLayout extends Layout {
  readonly upkeep = new Map<Block, Location>();
  private readonly located = new Map<number, Location>();

  /** It must be called before any code is built. */
  symbolise(): this {
    const whole = this.symbolFor(EVERYWHERE);
    for (const role of ROLES) this.starts[role] = role === "piece" ? this.symbolFor(PIECE_ROWS) : whole;
    this.levels.keep().address = this.symbolFor(this.levels);
    return this;
  }

  override field(name: string, spec: FieldSpec): Field {
    // The base class makes one field before this class's members exist.
    if (!this.located) return super.field(name, spec);
    const field = new MarkedField(name, spec, this.upkeep);
    field.address = this.symbolFor(field);
    this.fields.push(field);
    return field;
  }

  override journal(name: string, capacity: number): Journal {
    const journal = super.journal(name, capacity);
    journal.items.keep().address = this.symbolFor(journal.items);
    return journal;
  }

  locationAt(address: Late): Location | undefined {
    return typeof address === "number" ? undefined : this.located.get(settle(address));
  }

  /** The fields that a location covers. */
  expand(location: Location): readonly Location[] {
    return location === PIECE_ROWS ? this.fields.filter((field) => field.role === "piece") : [location];
  }

  private symbolFor(location: Location): number {
    const symbol = this.located.size + 0.5;
    this.located.set(symbol, location);
    return symbol;
  }
}

/** An action or a consequence that some code writes into a move. */
export interface Item {
  /** What carries out the action, or evaluates the consequence. */
  readonly func: Func;
  /** The name of the action. A consequence has none. */
  readonly action?: string;
}

/** Marks where items are made, since in the IR an item is only a number. */
class MarkedActions extends Actions {
  constructor(private readonly sandbox: Sandbox) {
    super(sandbox);
  }

  override encode(action: Action, isDecision: boolean): Int[] {
    const words = super.encode(action, isDecision);
    this.mark(Number(words[0]) >> 1, action.spec.name);
    return words;
  }

  override consequence(code: MovesCode, evaluate: () => void): number {
    const word = super.consequence(code, evaluate);
    this.mark(~word);
    return word;
  }

  private mark(index: number, action?: string): void {
    const { items, module } = this.sandbox;
    items.set(
      ir.group(() => undefined),
      { func: module.table[index], action },
    );
  }
}

export class Sandbox extends Runtime {
  override readonly layout = new SymbolicLayout(this.module).symbolise();
  readonly items = new Map<Block, Item>();

  constructor({ equipment, rules, options }: Runtime) {
    super(equipment, rules, { ...options, overrides: undefined, watch: false });
    this.memo(Actions, () => new MarkedActions(this));
  }
}
