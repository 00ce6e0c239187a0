/** Declaring ludemes that make moves. */
import { Makers, SIMULTANEOUS } from "../runtime/moves/makers.js";
import type { Sink } from "../runtime/moves/sink.js";
import type { Scope } from "../runtime/scope.js";
import { ludeme } from "./code.js";
import type { Description, Ludeme } from "./declaration.js";
import type { Example } from "./example.js";
import type { Who } from "./roles.js";
import { type Args, opt, type Params } from "./signature.js";
import * as t from "./types.js";

export type MovesDescription<P extends Params> = Description<P> & {
  /** Whether Ludii's search for a threat looks inside it, and does not simply list its moves. */
  readonly transparent?: boolean;
  /** Whether Ludii accepts its `(then ...)` and never runs it, which `asLudii` follows. */
  readonly dropsThen?: boolean;
  /** See `Code`. It must not hand on `whole` to a rule that is only part of it. */
  readonly actsAtOnce?: boolean;
  /** Whose moves they are in simultaneous play, if not the mover's. */
  maker?(args: Args<P>): Who | undefined;
  lower(g: Scope, args: Args<P>, out: Sink): void;
};

function declare<P extends Params>(spec: MovesDescription<P>, decision?: true): Ludeme {
  const { lower } = spec;
  return ludeme({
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
}

/** Declares a ludeme that makes moves and ends in an optional `(then ...)`, which `out` gives to each of them. */
export function movesLudeme<const P extends Params>(spec: MovesDescription<P>): Ludeme {
  return declare(spec);
}

/** The same, for one that is also written as a player's choice, as `(step ...)` is `(move Step ...)`. */
export function choiceLudeme<const P extends Params>(
  spec: MovesDescription<P> & { readonly choice: { readonly name: string; readonly examples: readonly Example[] } },
): readonly Ludeme[] {
  return [declare(spec), declare({ ...spec, aliases: undefined, ...spec.choice }, true)];
}
