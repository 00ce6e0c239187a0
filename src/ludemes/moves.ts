/** Declaring ludemes that make moves. */

import type { MovesCode, Scope, Sink } from "../runtime/index.js";
import { Makers, type Overridable, overridable, SIMULTANEOUS } from "../runtime/index.js";
import { ludeme } from "./code.js";
import type { Declaration, Description, Ludeme } from "./declaration.js";
import type { Example } from "./example.js";
import type { Who } from "./roles.js";
import { type Args, opt, type Param, type Params } from "./signature.js";
import * as t from "./types.js";

export type MovesDescription<P extends Params> = Description<P> & {
  /** Whether Ludii's search for a threat looks inside it, and does not simply list its moves. */
  readonly transparent?: boolean;
  /** Whether Ludii accepts its `(then ...)` and never runs it, which `asLudii` follows. */
  readonly dropsThen?: boolean;
  /** Whose moves they are in simultaneous play, if not the mover's. */
  maker?(args: Args<P>): Who | undefined;
  lower(g: Scope, args: Args<P>, out: Sink): void;
};

type Lowering<P extends Params> = Overridable<Scope, [args: Args<P>, out: Sink], void>;

export interface MovesDeclaration<P extends Params>
  extends Declaration<P & { readonly then: Param<MovesCode | undefined> }> {
  /** Its meaning, which a fast path may override. The sink has been given the `(then ...)` already. */
  readonly lower: Lowering<P>;
}

/** A ludeme as an effect and as a player's choice, with the meaning that the two share. */
export type ChoiceDeclarations<P extends Params> = readonly [
  effect: MovesDeclaration<P>,
  choice: MovesDeclaration<P>,
] & {
  readonly lower: Lowering<P>;
};

function declare<P extends Params>(
  spec: MovesDescription<P>,
  lower: Lowering<P>,
  decision?: true,
): MovesDeclaration<P> {
  const declared: Ludeme = ludeme({
    ...(spec as Description<Params>),
    returns: t.moves,
    params: { ...spec.params, then: opt(t.then) },
    lower(g, args, out) {
      const isDropped =
        spec.dropsThen &&
        args.then &&
        g.rt.followsBug("dropped-then", `Ludii never runs the (then ...) of (${spec.name} ...)`);
      const heeded = isDropped ? { ...args, then: undefined } : args;
      const sink = out.with({ ...(decision && { decision }), ...(out.mode.shallow && { shallow: spec.transparent }) });
      const offer = () => lower(g, heeded as Args<P>, sink.followedBy(heeded.then));
      const maker = g.rt.has(SIMULTANEOUS) && spec.maker?.(args as Args<P>);
      if (maker) g.use(Makers).naming(maker.number(g), offer);
      else offer();
    },
  });
  return { ...declared, lower };
}

/** Declares a ludeme that makes moves and ends in an optional `(then ...)`, which `out` gives to each of them. */
export function movesLudeme<const P extends Params>(spec: MovesDescription<P>): MovesDeclaration<P> {
  return declare(spec, overridable(spec.lower));
}

/** The same, for one that is also written as a player's choice, as `(step ...)` is `(move Step ...)`. */
export function choiceLudeme<const P extends Params>(
  spec: MovesDescription<P> & { readonly choice: { readonly name: string; readonly examples: readonly Example[] } },
): ChoiceDeclarations<P> {
  const lower: Lowering<P> = overridable(spec.lower);
  const choice = declare({ ...spec, aliases: undefined, ...spec.choice }, lower, true);
  return Object.assign([declare(spec, lower), choice] as const, { lower });
}
