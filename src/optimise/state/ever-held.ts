/** In a flat game, the sites on which each kind of piece has ever stood. A piece on a new site makes a new position. */
import { type Expr, ir } from "../../ir/index.js";
import type { Field, PieceObserver, Place, Region, Runtime } from "../../runtime/index.js";
import { Pieces } from "../../runtime/index.js";
import { Mirrors } from "./mirrors.js";

export class EverHeld implements PieceObserver {
  private readonly pieces: Pieces;
  private readonly bits: Field;

  constructor(private readonly rt: Runtime) {
    this.pieces = rt.use(Pieces);
    const length = rt.equipment.pieces.length * this.pieces.slotWords;
    this.bits = rt.layout.field("sites ever held", { role: "derived", width: "i64", length }).keep();
    rt.use(Mirrors).add(this);
  }

  /** For a number that is a piece's. */
  sites(what: Expr): Region {
    return this.pieces.view(this.bits, this.rt.equipment.use, what);
  }

  replacing({ slot }: Place, what: Expr): void {
    if (what.constant === 0) return;
    this.bits.update((word) => word.or(ir.i64(1).shl(slot)), what.mul(this.pieces.slotWords).add(slot.shrU(6)));
  }
}
