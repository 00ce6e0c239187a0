/**
 * Ludii goes through the pieces of one kind in the order of a list, which a piece joins at the end whenever it arrives
 * on a site. That shows only where the moves of several pieces are all made in turn, so only such games keep it.
 */
import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Region } from "../sets/region.js";
import type { Field } from "./layout.js";
import type { Pieces } from "./pieces.js";
import { Slots } from "./slots.js";

/** The feature of such a game. */
export const ORDERED_PIECES = "ordered pieces";

export class PieceOrder {
  readonly kept: boolean;
  /** By slot: the place of its piece among those of its kind. */
  private readonly places: Field;

  constructor(private readonly rt: Runtime) {
    const { nowhere } = rt.use(Slots);
    this.kept = rt.has(ORDERED_PIECES) && !rt.has("stacks");
    this.places = rt.layout.field("order of pieces", { role: "rules", width: "u16", length: nowhere + 1 });
  }

  /** Notes that the piece on a slot, if any, is about to give way to one of the kind `what`, or to none. */
  replacing(pieces: Pieces, slot: Expr, what: Expr): void {
    if (!this.kept) return;
    const { places, rt } = this;
    const { firstSlot } = rt.use(Slots);
    const lastFillsGap = Object.keys(firstSlot).length === 1;
    const kinds = pieces.fields.what;
    const others = (at: Expr, kind: Expr, body: (other: Expr) => void) =>
      ir.when(kind, () =>
        ir.range(0, pieces.slotWords, (word) =>
          ir.eachBit(pieces.bits.what.get(kind.mul(pieces.slotWords).add(word)), (bit) => {
            const other = ir.pin(word.shl(6).add(bit));
            ir.when(other.ne(at), () => body(other));
          }),
        ),
      );
    const countOf = (at: Expr, kind: Expr) => {
      const count = ir.variable(0);
      others(at, kind, () => count.increment());
      return ir.hold(count);
    };
    const reorder = (at: Expr, arriving: Expr) => {
      const [leaving, gap] = [kinds.get(at), places.get(at)];
      const last = countOf(at, leaving);
      others(at, leaving, (other) =>
        places.update((place) => (lastFillsGap ? place.eq(last).select(gap, place) : place.sub(place.gt(gap))), other),
      );
      places.set(countOf(at, arriving), at);
    };
    places.maintain(() => ir.call(rt.func("reorder pieces", { params: 2 }, reorder), slot, what));
  }

  /** Visits sites of the board's own type that hold one kind of piece, in the order of its list. */
  forEach(sites: Region, body: (site: Expr) => void): void {
    if (!this.kept) return sites.forEach(body);
    const all = sites.settled();
    const last = ir.variable(-1);
    all.forEach((site) => last.set(last.atLeast(this.places.get(site))));
    ir.range(0, last.add(1), (place) =>
      all.forEach((site) => ir.when(this.places.get(site).eq(place), () => body(site))),
    );
  }
}
