/** Batched sowing: the origin is emptied once, in place of losing its seeds one action at a time. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import { constantOf, type SeedRules, type Sowing, sowOnward, walkHoles } from "../../ludemes/index.js";
import type { Runtime, Scope } from "../../runtime/index.js";
import { action, LastMove, Pieces, TRAITS, TrackPlaces, Tracks, type Trait, vacate } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const POURING = new FastPath("a sowing is not one action for each seed");

/** Puts some seeds, at least one, in a hole. */
export type Drop = (hole: Expr, seeds: Int) => void;

/**
 * Does what `dropSeed` would for each seed that `sow` drops, without taking them from their own hole one by one. It is
 * for games with counts, and every hole keeps its marks.
 */
export function pour(rt: Runtime, type: SiteUse, from: Expr, sow: (drop: Drop) => void): void {
  const pieces = rt.use(Pieces);
  const { running } = rt.use(LastMove);
  const origin = pieces.at(type, from);
  const [what, had] = [origin.what(), origin.height()];
  const owner = ir.pin(pieces.ownerOf(what));
  const left = ir.variable(had);
  sow((site, seeds) => {
    const hole = pieces.at(type, site);
    running.from.extend(from);
    running.to.extend(site);
    const elsewhere = () => {
      const given = ir.int(seeds).constant === 1 ? seeds : ir.pin(left.atMost(seeds));
      const held = ir.pin(hole.what().eq(what).select(hole.height(), 0));
      hole.put(what, held.select(hole.who(), owner), held.add(given).within(1, 2 ** 31 - 1));
      left.set(left.sub(given));
    };
    // A lone seed leaves its hole before it falls back, and so brings its owner.
    const back = () => ir.when(left.eq(1), () => origin.put(what, owner, 1));
    ir.when(hole.slot.ne(origin.slot).and(left.gt(0)), elsewhere, back);
  });
  ir.when(
    left,
    () => origin.setCount(left),
    () => ir.when(had, () => vacate(origin)),
  );
}

/**
 * Moves `count` seeds to the stops after `stop`, `each` to a stop. With `skipOrigin` their own hole is passed over. It
 * is for games with counts whose holes have no traits.
 */
const sowSeeds = action<{ type: SiteUse; from: Int; stop: Int; count: Int; each: Int; skipOrigin: boolean }>({
  name: "sow seeds",
  apply(rt, { type, from, stop, count, each, skipOrigin }) {
    const tracks = rt.use(Tracks);
    const [at, left] = [ir.variable(stop), ir.variable(count)];
    // Working out the sowing has shown that it stays on the track.
    const advance = () => {
      at.set(tracks.next.at(at));
      return ir.pin(tracks.site.at(at));
    };
    pour(rt, type, from, (drop) =>
      ir.loopWhile(
        () => left.gt(0),
        () => {
          const site = advance();
          drop(skipOrigin ? ir.choose(site.eq(from), advance, () => site) : site, left.atMost(each));
          left.set(left.sub(each));
        },
      ),
    );
  },
});

/** Whether `pour` can do for the seeds, in a game that has none of these traits. That is known only once it is built. */
export function mayPour(g: Scope, { sowEffect }: SeedRules, { type, start }: Sowing, traits: readonly Trait[]): Expr {
  const { counted, fields } = g.pieces;
  if (sowEffect) return ir.int(POURING.decline(g.rt, "its sowEffect: comes between the seeds"));
  if (!counted) return ir.int(POURING.decline(g.rt, "the seeds are in stacks"));
  POURING.take(g.rt);
  const hindrances = [...traits.map((trait) => fields[trait]), g.use(TrackPlaces).counts];
  const origin = g.pieces.at(type, start);
  // A move with `count:0` leaves a pile of none, from which seeds can be drawn without end.
  return ir.all(
    ir.late(() => Number(!hindrances.some((field) => field.need.wanted))),
    () => origin.what().not().eq(origin.isEmpty()),
  );
}

/** The seeds for each hole, if that is known beforehand and no hole is passed over on a condition. */
export function evenShare(g: Scope, { numPerHole, skipIf }: SeedRules, { to, value }: Sowing): number | undefined {
  const each = numPerHole ? constantOf(g.with({ to, value }), numPerHole) : 1;
  return !skipIf && each !== undefined && each > 0 ? each : undefined;
}

export const sownByOneAction = override(sowOnward, (plain, g, move, rules, sowing) => {
  const each = evenShare(g, rules, sowing);
  const oneByOne = () => plain(g, move, rules, sowing);
  if (!each) return oneByOne();
  const { type, start: from, count, gone } = sowing;
  const allAtOnce = () => {
    const stop = ir.hold(sowing.stop);
    // The captures need the last hole, and a sowing that leaves its track must fail here.
    walkHoles(g, rules, sowing, () => undefined);
    move.act(sowSeeds({ type, from, stop, count: count.sub(gone), each, skipOrigin: !rules.includeSelf }));
  };
  ir.when(mayPour(g, rules, sowing, TRAITS), allAtOnce, oneByOne);
});
