/** The first half of a sowing: working out where the seeds fall. Every condition reads the board as it was before. */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir, type Variable } from "../../ir/index.js";
import { type Drop, dropSeed, pour, sowSeeds } from "../../runtime/actions/sowing.js";
import type { BoolCode, IntCode, MovesCode } from "../../runtime/code.js";
import { withMoves } from "../../runtime/moves/lookahead.js";
import { Streams } from "../../runtime/moves/streams.js";
import type { MoveWriter } from "../../runtime/moves/writer.js";
import type { Scope } from "../../runtime/scope.js";
import { TrackPlaces } from "../../runtime/state/track-places.js";
import { HIDINGS, MARKS, TRAITS, type Trait } from "../../runtime/state/traits.js";
import { Tracks } from "../../runtime/tracks.js";
import { constantOf } from "../types.js";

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
  /** Whether the seeds may fall at once, with no actions for them. */
  readonly atOnce: Expr;
  /** Where that is so, carries out the actions that have been written, and forgets them. */
  catchUp(): void;
}

/** After so many holes in a row have been passed over, the next gets a seed whatever the rules say. */
const MOST_SKIPS = 10_000;
/** More seeds than one move has steps for. */
const MOST_SEEDS = 2 ** 30;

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

/** Whether `pour` can do for the seeds, in a game that has none of these traits. That is known only once it is built. */
function mayPour(g: Scope, { sowEffect }: SeedRules, { type, start }: Sowing, traits: readonly Trait[]): Expr {
  const { counted, fields } = g.pieces;
  const description = "a sowing is not one action for each seed";
  if (sowEffect) return ir.int(g.rt.declined(description, "its sowEffect: comes between the seeds"));
  if (!counted) return ir.int(g.rt.declined(description, "the seeds are in stacks"));
  if (!g.rt.fast(description)) return ir.int(false);
  const hindrances = [...traits.map((trait) => fields[trait]), g.use(TrackPlaces).counts];
  const origin = g.pieces.at(type, start);
  // A move with `count:0` leaves a pile of none, from which seeds can be drawn without end.
  return ir.all(
    ir.late(() => Number(!hindrances.some((field) => field.need.wanted))),
    () => origin.what().not().eq(origin.isEmpty()),
  );
}

/** A hole keeps the marks that it has now, rather than take those of the origin. */
function dropInto(g: Scope, move: MoveWriter, { type, start }: Sowing, hole: Expr): void {
  const [origin, target] = [start, hole].map((site) => g.pieces.at(type, site).traits(undefined, MARKS));
  const kept = MARKS.map((mark) => [mark, target[mark]?.eq(origin[mark] ?? 0).select(-1, target[mark])]);
  move.act(dropSeed({ type, from: start, to: hole, ...Object.fromEntries(kept) }));
}

/** The seeds for each hole, if that is known beforehand and no hole is passed over on a condition. */
function evenShare(g: Scope, { numPerHole, skipIf }: SeedRules, { to, value }: Sowing): number | undefined {
  const each = numPerHole ? constantOf(g.with({ to, value }), numPerHole) : 1;
  return !skipIf && each !== undefined && each > 0 ? each : undefined;
}

/** Goes along the track with all but the seeds that are `gone`. `visit` gets each hole, its seeds and its scope. */
function walk(
  g: Scope,
  rules: SeedRules,
  { start, count, stop, to, value }: Sowing,
  gone: Expr,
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

/** Rules that choose the holes read the board as it was, so no seed may fall until all the holes are known. */
function pourAfterWalk(g: Scope, rules: SeedRules, sowing: Sowing, gone: Expr): void {
  const streams = g.use(Streams);
  streams.framed((first) => {
    walk(g, rules, sowing, gone, (hole, seeds) =>
      ir.when(seeds, () => {
        const entry = streams.takeSpare(8);
        ir.store("i32", entry, hole);
        ir.store("i32", entry, seeds, 4);
      }),
    );
    sowing.catchUp();
    const dropAll = (drop: Drop) =>
      ir.range(0, streams.spare.sub(first).shrU(3), (i) => {
        const entry = first.add(i.shl(3));
        drop(ir.load("i32", entry), rules.numPerHole ? ir.load("i32", entry, 4) : 1);
      });
    pour(g.rt, sowing.type, sowing.start, dropAll);
  });
}

function writeActions(g: Scope, move: MoveWriter, rules: SeedRules, sowing: Sowing, gone: Expr): void {
  const each = evenShare(g, rules, sowing);
  const isOne = each ? mayPour(g, rules, sowing, TRAITS) : ir.int(false);
  const { type, start: from, count } = sowing;
  const stop = ir.hold(sowing.stop);
  walk(g, rules, sowing, gone, (hole, seeds, inner) => {
    addEffect(inner, move, rules.sowEffect);
    ir.unless(isOne, () => ir.range(0, seeds, () => dropInto(g, move, sowing, hole)));
  });
  ir.when(isOne, () =>
    move.act(sowSeeds({ type, from, stop, count: count.sub(gone), each: each ?? 1, skipOrigin: !rules.includeSelf })),
  );
}

/** Sows along the track all but the seeds that are `gone` already. */
export function sowOnward(g: Scope, move: MoveWriter, rules: SeedRules, sowing: Sowing, gone: Expr): void {
  const pourNow = () => {
    if (!evenShare(g, rules, sowing)) return pourAfterWalk(g, rules, sowing, gone);
    sowing.catchUp();
    pour(g.rt, sowing.type, sowing.start, (drop) => walk(g, rules, sowing, gone, drop));
  };
  ir.when(
    ir.all(sowing.atOnce, () => mayPour(g, rules, sowing, HIDINGS)),
    pourNow,
    () => writeActions(g, move, rules, sowing, gone),
  );
}
