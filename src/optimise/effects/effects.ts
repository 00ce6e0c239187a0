/** What a piece of code may do. Every answer errs towards "it may". */
import type { FieldRole, Register } from "../../runtime/index.js";

/** A field of the state, or else a global of the module that rules use to talk to each other. */
export interface Location {
  readonly name: string;
  readonly role?: FieldRole;
}

/** Stands for every location, as when the whole state is hashed. */
export const EVERYWHERE: Location = { name: "everywhere" };

export interface Summary {
  /** Undefined if it may read any. */
  readonly registers: ReadonlySet<Register> | undefined;
  readonly read: readonly Location[];
  readonly written: readonly Location[];
  readonly draws: boolean;
  readonly mayFail: boolean;
  readonly loops: boolean;
  readonly triesMoves: boolean;
  readonly cost: number;
}

/** Fields are told apart by name, since effects are inferred in a build of their own. */
export type Which = string | { readonly name: string } | ((location: Location) => boolean);

function includes(locations: readonly Location[], wanted: readonly Which[]): boolean {
  const fits = (location: Location, which: Which) =>
    typeof which === "function" ? which(location) : location.name === (typeof which === "string" ? which : which.name);
  return locations.some((one) => one === EVERYWHERE || wanted.length === 0 || wanted.some((which) => fits(one, which)));
}

export class Effects {
  /** Whether it draws an outcome of chance. */
  readonly draws: boolean;
  /** Whether it may stop play with an error, the budget of steps included. */
  readonly mayFail: boolean;
  /** Whether it has a loop or recursion. */
  readonly loops: boolean;
  /** Whether it carries out actions, as a look ahead does. */
  readonly triesMoves: boolean;
  /** About how many operations it takes: `(mover)` is 2. A loop counts as several rounds, and recursion as Infinity. */
  readonly cost: number;

  constructor(private readonly summary: Summary) {
    this.draws = summary.draws;
    this.mayFail = summary.mayFail;
    this.loops = summary.loops;
    this.triesMoves = summary.triesMoves;
    this.cost = summary.cost;
  }

  /** Whether it reads one of these registers from the rules around it, or any register if none is given. */
  readsRegister(...wanted: readonly Register[]): boolean {
    const { registers } = this.summary;
    return !registers || (wanted.length === 0 ? registers.size > 0 : wanted.some((one) => registers.has(one)));
  }

  /** Whether it reads no register but these. */
  readsOnlyRegisters(...allowed: readonly Register[]): boolean {
    const { registers } = this.summary;
    return registers !== undefined && [...registers].every((one) => allowed.includes(one));
  }

  /** Whether it reads one of these locations, or any if none is given. Reading a field to update it does not count. */
  reads(...wanted: readonly Which[]): boolean {
    return includes(this.summary.read, wanted);
  }

  /** Whether it writes one of these locations, or any if none is given. A write that it takes back counts too. */
  writes(...wanted: readonly Which[]): boolean {
    return includes(this.summary.written, wanted);
  }

  /** Whether it can be evaluated early, twice or never, in the same state, without any rule noticing. */
  get isSpeculatable(): boolean {
    return !this.draws && !this.mayFail && !this.writes();
  }
}

/** The effects of code that could not be analysed. */
export const ANYTHING = new Effects({
  registers: undefined,
  read: [EVERYWHERE],
  written: [EVERYWHERE],
  draws: true,
  mayFail: true,
  loops: true,
  triesMoves: true,
  cost: Number.POSITIVE_INFINITY,
});
