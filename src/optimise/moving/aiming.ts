/** Pruning a search for a threat: only moves to its target count, so the conditions of the others are not tested. */
import { type Expr, ir } from "../../ir/index.js";
import { forEachEnd, slideAlongRadials } from "../../ludemes/index.js";
import type { Sink } from "../../runtime/index.js";
import { type Directions, SMALL_BOARD } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const AIMING = new FastPath("a threat is sought only along the ways to its target");

/** The site that a search for a move aims at, if moves to other sites need not be tested. */
export const aimOf = (out: Sink): Expr | undefined =>
  out.mode.aimed && AIMING.take(out.rt) ? out.search?.target() : undefined;

export const aimedEnds = override(forEachEnd, (plain, out, ends, body) =>
  plain(out, ends, (end) => ir.when(aimOf(out)?.eq(end) ?? true, () => body(end))),
);

export const aimedSlides = override(slideAlongRadials, (plain, g, slide, directions, level) => {
  const { type, site } = slide.start;
  const target = aimOf(slide.out);
  const inSight = (from: number, all: Directions["cases"][number]) => g.board.radialsFrom(type, from, all).flat();
  const isInSight =
    target && g.board.count(type) <= SMALL_BOARD
      ? g.board.directedRegion("in sight", type, site, directions, inSight).has(target)
      : true;
  ir.when(isInSight, () => plain(g, slide, directions, level));
});
