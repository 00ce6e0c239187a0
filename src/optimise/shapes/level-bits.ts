/** A bitboard for each stack and kind of piece, with a bit for each level, so that shifts find lines in three dimensions. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import { lineByLevel, type Stacks } from "../../ludemes/index.js";
import type { Field, PieceObserver, Place, Runtime, Scope } from "../../runtime/index.js";
import { Pieces } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { Mirrors } from "../state/mirrors.js";
import { LineTables } from "./line-tables.js";

export const LEVEL_BITS = new FastPath("the levels of each stack are kept as bits");

const LONGEST_RUN = 8;
/** Higher levels are left out. */
const KEPT_LEVELS = 32;

class LevelBits implements PieceObserver {
  private readonly field: Field;
  private readonly slots: number;

  constructor(private readonly rt: Runtime) {
    const { nowhere } = rt.use(Pieces);
    this.slots = nowhere + 1;
    const length = this.slots * rt.equipment.pieces.length;
    this.field = rt.layout.field("levels by piece", { role: "derived", length }).keep();
    rt.use(Mirrors).add(this);
  }

  /** For a number that is a piece's. */
  of(kind: Expr, slot: Expr): Expr {
    return this.field.get(slot, kind.mul(4 * this.slots));
  }

  restacked(place: Place, lowest: Expr, added?: Expr): void {
    const height = place.height();
    const note = (kind: Expr, level: Expr) =>
      this.field.update((bits) => bits.or(ir.int(1).shl(level)), kind.mul(this.slots).add(place.slot));
    ir.when(
      added ? lowest.eq(height.sub(1)).and(lowest.lt(KEPT_LEVELS)) : false,
      () => added && note(added, lowest),
      () => {
        ir.range(0, this.rt.equipment.pieces.length, (kind) => this.field.set(0, kind.mul(this.slots).add(place.slot)));
        ir.range(0, height.atMost(KEPT_LEVELS), (level) => note(place.what(level), level));
      },
    );
  }
}

/** Whether a line at least this long runs through the piece at a level. Each slope is tested at all levels at once. */
function runsByLevel(g: Scope, type: SiteUse, { lines, pivot }: Stacks, kind: Expr, level: Expr, length: number): Expr {
  const bits = g.use(LevelBits);
  const own = bits.of(kind, g.pieces.at(type, pivot).slot);
  let column = own;
  for (let below = 1; below < length; below++) column = column.and(own.shl(below));
  const found = ir.variable(column);
  lines.forEach(pivot, (line) => {
    const arms = [0, 1].map((side) =>
      LineTables.of(g, lines)
        .nearest(g, line, side, length - 1)
        .map((slot) => bits.of(kind, slot)),
    );
    for (const slope of [-1, 0, 1]) {
      // Item n of each list says at which levels the first n sites of that arm are filled.
      const [ahead, behind] = arms.map((arm, side) => {
        const filled = [ir.int(-1)];
        for (const [i, levels] of arm.entries()) {
          const rise = (side ? -slope : slope) * (i + 1);
          filled.push(ir.pin(filled[i].and(rise < 0 ? levels.shl(-rise) : levels.shrU(rise))));
        }
        return filled;
      });
      found.set(ahead.reduce((all, some, n) => all.or(some.and(behind[length - 1 - n])), ir.hold(found)));
    }
  });
  return found.bit(level);
}

export const linesByLevelBits = override(lineByLevel, (plain, g, a, stacks) => {
  const long = stacks.length.constant ?? 0;
  if (!a.who && !a.what && !a.whats && stacks.exact.constant === 0 && long >= 2 && long <= LONGEST_RUN) {
    LEVEL_BITS.take(g.rt);
    const place = g.pieces.at(a.type, stacks.pivot);
    const top = place.height().sub(1);
    ir.when(top.below(KEPT_LEVELS - long + 1), () =>
      stacks.answer(runsByLevel(g, a.type, stacks, place.what(top), top, long)),
    );
  }
  plain(g, a, stacks);
});
