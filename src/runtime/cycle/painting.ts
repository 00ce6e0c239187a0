/** What a module offers for setting up a position that no play has led to. */
import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { Pieces } from "../state/pieces.js";
import { Place } from "../state/place.js";
import { TRAITS } from "../state/traits.js";

export interface PaintExports {
  clearSlot(slot: number): void;
  /** Puts a pile on an empty slot, or one piece on top of a stack. */
  fillSlot(slot: number, what: number, count: number): void;
  /** Sets a trait, given by its place in `TRAITS`. */
  markSlot(slot: number, level: number, trait: number, value: number): void;
}

export function addPaintExports(rt: Runtime): void {
  const pieces = rt.use(Pieces);
  const at = (slot: Expr) => new Place(pieces, slot);
  rt.module.exported("clearSlot", { params: 1 }, (slot) => {
    if (pieces.stacked) ir.range(0, ir.hold(at(slot).height()), () => at(slot).extract());
    else at(slot).put(0, 0, 0);
  });
  rt.module.exported("fillSlot", { params: 3 }, (slot, what, count) => {
    if (pieces.stacked) at(slot).insert(what, pieces.ownerOf(what));
    else at(slot).put(what, pieces.ownerOf(what), count);
  });
  rt.module.exported("markSlot", { params: 4 }, (slot, level, which, value) => {
    for (const [i, trait] of TRAITS.entries())
      ir.when(which.eq(i), () => at(slot).setTraits({ [trait]: value }, level));
  });
}
