/** Taking seeds from one hole to others. */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import { action } from "../moves/action.js";
import type { Runtime } from "../runtime.js";
import { LastMove } from "../state/last-move.js";
import { Pieces } from "../state/pieces.js";
import { vacate } from "../state/place.js";
import { MARKS } from "../state/traits.js";
import { Tracks } from "../tracks.js";
import type { Marks } from "./handling.js";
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
export const sowSeeds = action<{ type: SiteUse; from: Int; stop: Int; count: Int; each: Int; skipOrigin: boolean }>({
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
