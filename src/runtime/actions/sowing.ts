/** Taking seeds from one hole to others. */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import { action } from "../moves/action.js";
import { Pieces } from "../state/pieces.js";
import { Tracks } from "../tracks.js";
import { MARKS, type Marks, vacate } from "./handling.js";
import { moveOne } from "./piece-moves.js";

type Ends<N = Int> = { type: SiteUse; from: N; to: N };

const sites = ({ from, to }: Ends<Expr>) => ({ from, to });

/** Moves one seed. The hole gets each mark that is not -1, but unlike a move this gives the game no marks that it lacks. */
export const dropSeed = action<Ends & Marks>({
  name: "drop seed",
  sites,
  apply(rt, operands) {
    const { type, from, to } = operands;
    const pieces = rt.use(Pieces);
    const hadSeeds = pieces.at(type, from).height();
    moveOne(rt, { fromType: type, from, toType: type, to });
    if (pieces.stacked) return;
    for (const mark of MARKS) {
      const value = operands[mark];
      if (value) ir.when(ir.all(hadSeeds, value.ne(-1)), () => pieces.at(type, to).setTraits({ [mark]: value }));
    }
  },
});

/**
 * Moves one seed to each of the `count` stops after `stop`, the last of which is on `to`. With `skipOrigin` their own
 * hole is passed over. It is for games with counts whose holes have no traits.
 */
export const sowSeeds = action<Ends & { stop: Int; count: Int; skipOrigin: boolean }>({
  name: "sow seeds",
  sites,
  apply(rt, { type, from, stop, count, skipOrigin }) {
    const [pieces, tracks] = [rt.use(Pieces), rt.use(Tracks)];
    const origin = pieces.at(type, from);
    const what = origin.what();
    const left = ir.variable(origin.height());
    const at = ir.variable(stop);
    const owner = pieces.ownerOf(what);
    // Working out the sowing has shown that it stays on the track.
    const advance = () => {
      at.set(tracks.next.at(at));
      return ir.pin(tracks.site.at(at));
    };
    ir.when(left, () => {
      ir.range(0, count, (_, loop) => {
        const site = advance();
        const hole = pieces.at(type, skipOrigin ? ir.choose(site.eq(from), advance, () => site) : site);
        const isOrigin = hole.slot.eq(origin.slot);
        ir.when(isOrigin.and(left.gt(1)), loop.continue);
        const held = isOrigin.not().and(hole.what().eq(what)).select(hole.height(), 0);
        hole.put(what, held.select(hole.who(), owner), held.add(1));
        left.increment(isOrigin.sub(1));
        ir.unless(left, loop.break);
      });
      ir.when(
        left,
        () => origin.setCount(left),
        () => vacate(origin),
      );
    });
  },
});
