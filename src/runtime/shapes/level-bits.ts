/** In a game with stacks, the levels at which each kind of piece lies on each site, as bits. */
import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "../state/layout.js";
import type { Mirror } from "../state/mirrors.js";
import { Pieces } from "../state/pieces.js";
import type { Place } from "../state/place.js";

/** Higher levels are left out. */
export const KEPT_LEVELS = 32;

export class LevelBits implements Mirror {
  private readonly field: Field;
  private readonly slots: number;

  constructor(private readonly rt: Runtime) {
    const { nowhere, mirrors } = rt.use(Pieces);
    this.slots = nowhere + 1;
    const length = this.slots * rt.equipment.pieces.length;
    this.field = rt.layout.field("levels by piece", { role: "derived", length }).keep();
    mirrors.add(this);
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
