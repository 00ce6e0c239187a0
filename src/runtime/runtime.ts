import { type Body, type Bool, type Expr, type Func, type Int, ir, Module, type Signature } from "../ir/index.js";
import type { Span } from "../language/index.js";
import { slipFault } from "../language/index.js";
import type { GameRules } from "./cycle/rules.js";
import type { Equipment } from "./equipment.js";
import { type Overrides, overridable } from "./overridable.js";
import { type Field, Layout } from "./state/layout.js";

/** Something that can go wrong in play. The host turns its number into an error. */
export interface PlayFault {
  readonly code: string;
  readonly message: string;
  readonly span?: Span;
}

/** The fault after which the host gives the module more memory and tries again. */
export const OUT_OF_ROOM = 0;
/** How many loop rounds, consequences and trial moves one move may take. */
const STEP_BUDGET = 20_000_000;

export interface BuildOptions {
  /** What the optimiser does in place of some steps. A plain build has none. */
  readonly overrides?: Overrides;
  /** Whether the bugs of Ludii 1.3.13 are played too. */
  readonly asLudii?: boolean;
  /** Whether the module reports each step to its host. */
  readonly watch?: boolean;
  /** What the ludemes of the whole game declare, such as "stacks", and each site type that its text names. */
  readonly features: ReadonlySet<string>;
}

/** Announces a write to the state. The rules themselves do not listen. */
export const beforeWrite = overridable((_rt: Runtime, _field: Field, _distance: Expr): void => undefined);

/** One game's module while it is built. Its parts are made on demand, so a game carries only those it uses. */
export class Runtime {
  readonly module: Module = new Module(() => this.raise(OUT_OF_ROOM));
  readonly layout = new Layout(this.module, (field, distance) => beforeWrite(this, field, distance));
  readonly faults: PlayFault[] = [{ code: "limit/memory", message: "the game needs more than 1 GB of memory" }];
  /** The fast paths taken, in words. */
  readonly fastPaths = new Set<string>();
  /** Those that were considered and do not apply, each with its reason. */
  readonly declinedPaths = new Set<string>();
  /** Where the rules meet a known bug of Ludii's. */
  readonly quirks: PlayFault[] = [];
  /** The ludeme that is being lowered. */
  span: Span | undefined;
  private readonly parts = new Map<unknown, unknown>();
  private readonly hostFail = this.module.imported("fail", { params: 1 });
  private readonly steps = this.module.global("steps");

  constructor(
    readonly equipment: Equipment,
    readonly rules: GameRules,
    readonly options: BuildOptions,
  ) {}

  has(feature: string): boolean {
    return this.options.features.has(feature);
  }

  /** The game's one instance of a part. Its constructor must build no code. */
  use<T>(Part: new (rt: Runtime) => T): T {
    return (this.parts.get(Part) as T | undefined) ?? this.memo(Part, () => new Part(this));
  }

  /** Makes something once for each key, such as a table. */
  memo<T>(key: unknown, make: () => T): T {
    const known = this.parts.get(key);
    if (known !== undefined || this.parts.has(key)) return known as T;
    const made = make();
    this.parts.set(key, made);
    return made;
  }

  /** The function of this name, built on first use. Its body may call it. */
  func(name: string, signature: Signature, body: Body): Func {
    return this.memo(`function ${name}`, () => this.module.func(name, signature, body));
  }

  /**
   * Whether to play a bug of Ludii's that the ludeme at hand meets. Either way it is noted, so that `check` can say
   * where the two programs part. The message says what Ludii does.
   */
  followsBug(code: string, message: string): boolean {
    const { span } = this;
    if (!this.quirks.some((known) => known.code === code && known.span === span))
      this.quirks.push({ code, message, span });
    return this.options.asLudii ?? false;
  }

  /** Refuses text that can mean nothing sensible. With `asLudii` it returns, and the caller does what Ludii does. */
  slip(code: string, message: string, suggestion?: string): void {
    const fault = slipFault(code, message, { span: this.span, suggestion });
    if (!this.followsBug(fault.code, message)) throw fault;
  }

  /** Stops play with an error at the ludeme at hand. */
  failIf(test: Bool, code: string, message: string): void {
    ir.when(test, () => this.raise(this.faults.push({ code, message, span: this.span }) - 1));
  }

  raise(fault: number): void {
    ir.call(this.hostFail, fault);
    ir.trap();
  }

  /** Belongs in every loop whose length the rules control. */
  spend(steps: Int = 1): void {
    this.steps.set(this.steps.sub(steps));
    this.failIf(this.steps.lt(0), "limit/steps", "the rules do not finish: one move took over 20 million steps");
  }

  renewBudget(): void {
    this.steps.set(STEP_BUDGET);
  }
}
