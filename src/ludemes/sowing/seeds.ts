/** The first half of a sowing: working out where the seeds fall. Every condition reads the board as it was before. */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir, type Variable } from "../../ir/index.js";
import { MARKS } from "../../runtime/actions/handling.js";
import { dropSeed, sowSeeds } from "../../runtime/actions/sowing.js";
import type { BoolCode, IntCode, MovesCode } from "../../runtime/code.js";
import { withMoves } from "../../runtime/moves/lookahead.js";
import type { MoveWriter } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import { TRAITS } from "../../runtime/state/pieces.js";
import { TrackPlaces } from "../../runtime/state/track-places.js";
import { Tracks } from "../../runtime/tracks.js";

export interface SeedRules {
  readonly numPerHole?: IntCode;
  readonly sowEffect?: MovesCode;
  readonly includeSelf: boolean;
  readonly skipIf?: BoolCode;
}

/** How far a sowing has come. */
export interface Sowing {
  readonly type: SiteUse;
  readonly start: Expr;
  readonly count: Expr;
  readonly stop: Variable;
  /** What `(to)` and `(value)` hold. */
  readonly to: Variable;
  readonly value: Variable;
}

/** After so many holes in a row have been passed over, the next gets a seed whatever the rules say. */
const MOST_SKIPS = 10_000;

/** The consequences of an effect are dropped. */
function addEffect(g: Scope, move: MoveWriter, effect: MovesCode | undefined): void {
  if (effect) withMoves(g, effect, (list) => list.forEach((one) => move.items(one.actions, one.consequences)));
}

/** Drops `seeds` back into the hole that they came from. */
export function sowOrigin(g: Scope, move: MoveWriter, rules: SeedRules, sowing: Sowing, seeds: Expr): void {
  const { type, start, count } = sowing;
  addEffect(g.with({ from: start }), move, rules.sowEffect);
  ir.range(0, seeds.atMost(count), () => move.act(dropSeed({ type, from: start, to: start })));
  sowing.to.set(start);
}

/** Whether one action can do for all the seeds. Which fields the state has is known only once the game is built. */
function isPlain(g: Scope, { numPerHole, sowEffect, skipIf }: SeedRules): Expr {
  const { counted, fields } = g.pieces;
  if (numPerHole || sowEffect || skipIf || !counted || !g.rt.fast("a plain sowing is one action")) return ir.int(false);
  const plain = ir.variable(true);
  for (const field of [...TRAITS.map((trait) => fields[trait]), g.use(TrackPlaces).counts])
    field.maintain(() => plain.set(false));
  return ir.hold(plain);
}

/** A hole keeps the marks that it has now, rather than take those of the origin. */
function dropInto(g: Scope, move: MoveWriter, { type, start }: Sowing, hole: Expr): void {
  const [origin, target] = [start, hole].map((site) => g.pieces.at(type, site).traits(undefined, MARKS));
  const kept = MARKS.map((mark) => [mark, target[mark]?.eq(origin[mark] ?? 0).select(-1, target[mark])]);
  move.act(dropSeed({ type, from: start, to: hole, ...Object.fromEntries(kept) }));
}

/** Sows along the track all but the seeds that are `gone` already. */
export function sowOnward(g: Scope, move: MoveWriter, rules: SeedRules, sowing: Sowing, gone: Expr): void {
  const { type, start, count, stop, to, value } = sowing;
  const tracks = g.use(Tracks);
  const plain = isPlain(g, rules);
  const first = ir.hold(stop);
  const left = ir.variable(count.sub(gone));
  const advance = () => {
    stop.set(tracks.next.get(stop));
    g.rt.failIf(stop.lt(0), "sow/off-track", "the sowing runs off the end of its track; give the track loop:True");
    return tracks.site.at(stop);
  };
  ir.range(0, count, (holes, loop) => {
    g.rt.spend();
    value.set(count.sub(holes));
    const { skipIf } = rules;
    if (!skipIf) to.set(advance());
    else
      ir.range(0, MOST_SKIPS + 1, (_, skipping) => {
        g.rt.spend();
        to.set(advance());
        ir.unless(skipIf(g.with({ to, value })), skipping.break);
      });
    // Where the origin is passed over, `(to)` goes on naming it.
    const hole = ir.choose(to.eq(start).and(Number(!rules.includeSelf)), advance, () => to);
    const inner = g.with({ to, value });
    const seeds = ir.hold(rules.numPerHole?.(inner) ?? 1).atLeast(0);
    addEffect(inner, move, rules.sowEffect);
    ir.unless(plain, () => ir.range(0, seeds.atMost(left), () => dropInto(g, move, sowing, hole)));
    left.increment(seeds.negate());
    ir.when(left.le(0), loop.break);
  });
  ir.when(plain, () =>
    move.act(
      sowSeeds({
        type,
        from: start,
        to: tracks.site.get(stop),
        stop: first,
        count: count.sub(gone),
        skipOrigin: !rules.includeSelf,
      }),
    ),
  );
}
