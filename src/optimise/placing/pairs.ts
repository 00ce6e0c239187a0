/** Moves from any piece to any target form a Cartesian product, so a playout counts them and builds only one. */

import { type Expr, ir } from "../../ir/index.js";
import {
  argsOf,
  clause,
  forEachOrigin,
  fromTo,
  seesEarlierTarget,
  type Transfer,
  targetsOf,
} from "../../ludemes/index.js";
import type { MovesCode, Region, Scope, Sink } from "../../runtime/index.js";
import { CHANCE_IN_PLAY } from "../../runtime/index.js";
import { effectsOf } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { isRegister } from "../moving/journeys.js";
import { sift } from "../regions/sieve.js";
import { addPairs, inAnyOrder } from "../sampling/bulk.js";
import { offerPairs, onlyAt } from "../sampling/pairs.js";
import { strategyOf } from "../sampling/strategy-sink.js";

export const PRODUCT_OF_MOVES = new FastPath("moves from any piece to any target are counted as a product");

const [, chosenFromTo] = fromTo;

/** Undefined unless one move is being sampled, and every piece has the same targets. */
function samplerOfPairs(g: Scope, a: Transfer, out: Sink) {
  const { region, rotations } = a.to;
  if (!strategyOf(out).sampled || !region || rotations || a.from.if || g.pieces.hasLarge || g.rt.has(CHANCE_IN_PLAY))
    return undefined;
  if (seesEarlierTarget(a) || effectsOf(g, region).readsRegister("from", "level")) return undefined;
  if (ir.dryRun(() => targetsOf(g, a.to).condition)) return undefined;
  PRODUCT_OF_MOVES.take(g.rt);
  return (origins: Region, offer: (from: Expr, out: Sink) => void) =>
    addPairs(
      out,
      origins.filter((site) => g.pieces.at(a.from.type, site).what()),
      targetsOf(g, a.to).sites.count(),
      offer,
    );
}

/** The same for the rule of a kind of piece, if that is such a move from `(from)`. */
export function samplerOfPieces(g: Scope, rule: MovesCode, out: Sink): ((origins: Region) => void) | undefined {
  const a = argsOf(rule, chosenFromTo);
  const isFrom = isRegister(g, a?.from.site, "from");
  const sample = a && isFrom && !g.pieces.stacked ? samplerOfPairs(g, a, out) : undefined;
  return sample && ((origins) => sample(origins, (from, one) => rule(g.with({ from, level: 0 }), one)));
}

export const sampledPairs = override(forEachOrigin, (plain, g, a, origins, out, offer) => {
  const sample = a.from.region && samplerOfPairs(g, a, out);
  inAnyOrder(out, sample && (() => sample(origins, offer)), () => plain(g, a, origins, out, offer));
});

/** Where the targets have a costly condition, as those of a pawn that is dropped do, only a drawn pair is asked. */
export const testedPairs = override(fromTo.lower, (plain, g, a, out) => {
  const inTurn = () => plain(g, a, out);
  const { use } = g.board;
  const isPlain = !a.to.rotations && !g.pieces.hasLarge && !seesEarlierTarget(a);
  if (!isPlain || (a.from.type ?? use) !== use || (a.to.type ?? use) !== use) return inTurn();
  offerPairs(g, a.to, out, inTurn, {
    origins: () => clause.regionOf(g, a.from),
    isOrigin: (from) => ir.all(g.pieces.at(use, from).what().ne(0), () => a.from.if?.(g.with({ from }))),
    targets: (from) => targetsOf(g.with({ from }), a.to),
    offer: (inner, from, to, sink) =>
      plain(inner, { ...a, from: { ...onlyAt(a.from, from), if: undefined }, to: onlyAt(a.to, to) }, sink),
  });
});

export const siftedTargets = override(targetsOf, (plain, g, to) => {
  const targets = plain(g, to);
  // A large piece ignores the condition.
  if (!targets.condition || g.pieces.hasLarge) return targets;
  const { sites, exact } = sift(g, targets.sites, targets.condition, "to");
  return { sites, condition: exact ? undefined : targets.condition };
});
