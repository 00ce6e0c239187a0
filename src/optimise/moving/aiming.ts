/** Pruning a search for a threat: only moves to its target count, so the conditions of the others are not tested. */

import { type Expr, ir } from "../../ir/index.js";
import {
  forEachEnd,
  forEachHopRadial,
  fromTo,
  isSiteOf,
  reads,
  seesEarlierTarget,
  slideAlongRadials,
} from "../../ludemes/index.js";
import type { IntCode, Sink } from "../../runtime/index.js";
import { CHANCE_IN_PLAY, type Directions, SMALL_BOARD } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { passageOf } from "./journeys.js";
import { SightLines } from "./sight-lines.js";

export const AIMING = new FastPath("a threat is sought only along the ways to its target");

/** The site that a search for a move aims at, if moves to other sites need not be tested. */
export const aimOf = (out: Sink): Expr | undefined =>
  out.mode.aimed && AIMING.take(out.rt) ? out.search?.target() : undefined;

export const aimedEnds = override(forEachEnd, (plain, out, ends, body) =>
  plain(out, ends, (end) => ir.when(aimOf(out)?.eq(end) ?? true, () => body(end))),
);

/** A slide that is blocked on the way to the target is not walked. */
export const aimedSlides = override(slideAlongRadials, (plain, g, slide, directions, level) => {
  const { type, site } = slide.start;
  const target = aimOf(slide.out);
  if (!target || g.board.count(type) > SMALL_BOARD) return plain(g, slide, directions, level);
  const inSight = (from: number, all: Directions["cases"][number]) => g.board.radialsFrom(type, from, all).flat();
  const lines = SightLines.of(g, type, directions);
  const passable = lines && passageOf(g, slide).passable;
  ir.when(
    ir.all(g.board.directedRegion("in sight", type, site, directions, inSight).has(target), () =>
      passable ? lines.mayBeClear(site, target, passable.sites()) : true,
    ),
    () => plain(g, slide, directions, level),
  );
});

/** Only the radial that leads to the target is walked, unless a condition could see what was left by the others. */
export const aimedHops = override(forEachHopRadial, (plain, g, ways, out, body) => {
  const target = ways.isSelfContained() && aimOf(out);
  const lines = target && ways.most > 2 && SightLines.of(g, ways.start.type, ways.directions);
  if (!lines) return plain(g, ways, out, body);
  const leadsThere = lines.leadingTo(ways.start.site, target);
  plain(g, ways, out, (radial, leave) => ir.when(leadsThere(radial), () => body(radial, leave)));
});

/** A move from anywhere to anywhere, such as a drop, is tried only on the target. */
export const aimedTransfers = override(fromTo.lower, (plain, g, a, out) => {
  const { region } = a.to;
  const target = region && !g.pieces.hasLarge && !seesEarlierTarget(a) && aimOf(out);
  if (!target) return plain(g, a, out);
  const onTarget = (site: IntCode) => plain(g, { ...a, to: { ...a.to, region: undefined, site } }, out);
  if (reads(g, region, "from") || g.rt.has(CHANCE_IN_PLAY))
    onTarget((inner) => isSiteOf(inner, region, target).select(target, -1));
  else ir.when(isSiteOf(g, region, target), () => onTarget(() => target));
});
