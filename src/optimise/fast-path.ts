/** What a family of optimisations declares: its fast paths, and the overrides through which they are reached. */
import type { Builder, Overridable, Replacement, Runtime } from "../runtime/index.js";

/** One optimisation, as `explain` names it. */
export class FastPath {
  constructor(readonly description: string) {}

  /** Records that the game takes it. It gives true, to end the condition that shows it to be safe. */
  take(rt: Runtime): true {
    rt.fastPaths.add(this.description);
    return true;
  }

  /** Records why some part of the rules cannot take it. It gives false, to stand where `take` would. */
  decline(rt: Runtime, reason: string): false {
    rt.declinedPaths.add(`${this.description}: ${reason}`);
    return false;
  }
}

export interface Override {
  readonly kind: "override";
  readonly step: { readonly plain: unknown };
  /** The step as this override does it, given how it is done without. */
  around(inner: unknown): unknown;
}

/** Overrides a step, such as a declaration's `lower`. The types of its arguments come from that declaration. */
export function override<B extends Builder, A extends unknown[], V>(
  step: Overridable<B, A, V>,
  replacement: NoInfer<Replacement<B, A, V>>,
): Override {
  const around =
    (inner: typeof step.plain) =>
    (builder: B, ...args: A) =>
      replacement(inner, builder, ...args);
  return { kind: "override", step, around };
}
