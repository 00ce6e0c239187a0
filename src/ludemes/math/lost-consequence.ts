import { ludeme } from "../code.js";
import type { Description, Ludeme } from "../declaration.js";
import type { MovesDescription } from "../moves.js";
import { type Args, opt, type Params } from "../signature.js";
import * as t from "../types.js";

/** Declares a ludeme that makes moves and accepts a `(then ...)` which, as in Ludii, never runs. */
export function movesWithoutConsequence<const P extends Params>(spec: MovesDescription<P>): Ludeme {
  return ludeme({
    ...(spec as Description<Params>),
    returns: t.moves,
    doc: `${spec.doc} Its own \`then\` never runs.`,
    params: { ...spec.params, then: opt(t.then) },
    lower(g, args, out) {
      if (args.then !== undefined)
        g.rt.quirk(
          "then-ignored",
          `The (then ...) of (${spec.name} ...) never runs. Put it on an (and ...) around it.`,
        );
      spec.lower(g, args as Args<P>, out);
    },
  });
}
