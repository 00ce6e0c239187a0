/** The seam between meaning and strategy: a step of code generation that the optimiser may do another way. */
import type { Runtime } from "./runtime.js";

/** A step's first argument, through which it reaches the build that it serves. */
export type Builder = Runtime | { readonly rt: Runtime };

export type Step<B extends Builder, A extends unknown[], V> = (builder: B, ...args: A) => V;

/** Does a step's work, or hands it to `plain`. Either way the game must play the same. */
export type Replacement<B extends Builder, A extends unknown[], V> = (
  plain: Step<B, A, V>,
  builder: B,
  ...args: A
) => V;

export interface Overridable<B extends Builder, A extends unknown[], V> extends Step<B, A, V> {
  /** The step with no override. */
  readonly plain: Step<B, A, V>;
}

/** What a build does in place of some steps. A plain build has none. */
export type Overrides = ReadonlyMap<object, unknown>;

/** Declares a step by its plain meaning. */
export function overridable<B extends Builder, A extends unknown[], V>(plain: Step<B, A, V>): Overridable<B, A, V> {
  const step: Step<B, A, V> = (builder, ...args) => {
    const given: Builder = builder;
    const override = ("rt" in given ? given.rt : given).options.overrides?.get(step) as Step<B, A, V> | undefined;
    return (override ?? plain)(builder, ...args);
  };
  return Object.assign(step, { plain });
}
