/** The first half of a sowing: working out where the seeds fall. Every condition reads the board as it was before. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, ir, type Variable } from "../../ir/index.js";
import type { BoolCode, IntCode, MovesCode, MoveWriter, Scope } from "../../runtime/index.js";
import { dropSeed, MARKS, overridable, type Route, Tracks, withMoves } from "../../runtime/index.js";

export interface SeedRules {
  readonly numPerHole?: IntCode;
  readonly sowEffect?: MovesCode;
  readonly includeSelf: boolean;
  readonly origin?: BoolCode;
  readonly skipIf?: BoolCode;
}

/** How far a sowing has come. */
export interface Sowing {
  readonly type: SiteUse;
  readonly start: Expr;
  readonly count: Expr;
  /** Whether the origin gets seeds too, and how many are `gone` there. */
  readonly atOrigin: Expr;
  readonly gone: Expr;
  readonly route: Route;
  readonly stop: Variable;
  /** What `(to)` and `(value)` hold. */
  readonly to: Variable;
  readonly value: Variable;
}

/** After so many holes in a row have been passed over, the next gets a seed whatever the rules say. */
const MOST_SKIPS = 10_000;
/** More seeds than one move has steps for. */
const MOST_SEEDS = 2 ** 30;

/** The consequences of an effect are dropped. */
function addEffect(g: Scope, move: MoveWriter, effect: MovesCode | undefined): void {
  if (effect) withMoves(g, effect, (list) => list.forEach((one) => move.items(one.actions, one.consequences)));
}

/** Drops the first seeds back into the hole that they came from. */
export function sowOrigin(g: Scope, move: MoveWriter, rules: SeedRules, sowing: Sowing): void {
  const { type, start, count, gone } = sowing;
  addEffect(g.with({ from: start }), move, rules.sowEffect);
  ir.range(0, gone.atMost(count), () => move.act(dropSeed({ type, from: start, to: start })));
  sowing.to.set(start);
}

/** A hole keeps the marks that it has now, rather than take those of the origin. */
function dropInto(g: Scope, move: MoveWriter, { type, start }: Sowing, hole: Expr): void {
  const [origin, target] = [start, hole].map((site) => g.pieces.at(type, site).traits(undefined, MARKS));
  const kept = MARKS.map((mark) => [mark, target[mark]?.eq(origin[mark] ?? 0).select(-1, target[mark])]);
  move.act(dropSeed({ type, from: start, to: hole, ...Object.fromEntries(kept) }));
}

/** Goes along the track with all but the seeds that are `gone`. `visit` gets each hole, its seeds and its scope. */
export function walkHoles(
  g: Scope,
  rules: SeedRules,
  { start, count, gone, stop, to, value }: Sowing,
  visit: (hole: Expr, seeds: Expr, inner: Scope) => void,
): void {
  const tracks = g.use(Tracks);
  const left = ir.variable(count.sub(gone));
  const advance = () => {
    const next = ir.pin(tracks.next.at(stop));
    g.rt.failIf(next.lt(0), "sow/off-track", "the sowing runs off the end of its track; give the track loop:True");
    stop.set(next);
    return ir.pin(tracks.site.at(next));
  };
  const skipping = (skipIf: BoolCode) => {
    ir.range(0, MOST_SKIPS + 1, (_, loop) => {
      to.set(advance());
      ir.unless(skipIf(g.with({ to, value })), loop.break);
      g.rt.spend();
    });
    return ir.hold(to);
  };
  g.rt.spend(count.atLeast(0).atMost(MOST_SEEDS));
  ir.range(0, count, (holes, loop) => {
    value.set(count.sub(holes));
    const next = rules.skipIf ? skipping(rules.skipIf) : advance();
    to.set(next);
    // Where the origin is passed over, `(to)` goes on naming it.
    const hole = ir.choose(next.eq(start).and(Number(!rules.includeSelf)), advance, () => next);
    const inner = g.with({ to: next, value });
    const share = ir.hold(rules.numPerHole?.(inner) ?? 1).atLeast(0);
    visit(hole, share.atMost(left.within(1, 2 ** 31 - 1)), inner);
    left.increment(share.negate());
    ir.when(left.le(0), loop.break);
  });
}

/** Sows along the track all but the seeds that are `gone` already. */
export const sowOnward = overridable((g: Scope, move: MoveWriter, rules: SeedRules, sowing: Sowing) =>
  walkHoles(g, rules, sowing, (hole, seeds, inner) => {
    addEffect(inner, move, rules.sowEffect);
    ir.range(0, seeds, () => dropInto(g, move, sowing, hole));
  }),
);
