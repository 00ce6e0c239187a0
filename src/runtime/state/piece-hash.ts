/** In a flat game, a hash of the pieces and their owners that follows each change. It is a sum, with a term for each site. */
import { type Expr, ir } from "../../ir/index.js";
import { mix } from "../random.js";
import type { Runtime } from "../runtime.js";
import { hashOfWords } from "./hash.js";
import type { Field, FieldRole } from "./layout.js";
import type { Mirror } from "./mirrors.js";
import { Pieces } from "./pieces.js";
import type { Place } from "./place.js";

/** A piece that comes to a place. */
export interface Arrival {
  readonly place: Place;
  readonly what: Expr;
  readonly who: Expr;
}

export class PieceHash implements Mirror {
  private readonly sum: Field;
  private readonly pieces: Pieces;

  constructor(private readonly rt: Runtime) {
    this.pieces = rt.use(Pieces);
    this.sum = rt.layout.field("hash of pieces", { role: "derived", width: "i64" }).keep();
    this.pieces.mirrors.add(this);
  }

  replacing(place: Place, what: Expr, who: Expr): void {
    this.sum.update((sum) => sum.add(this.change({ place, what, who })));
  }

  /** A hash of the state from one role on, as it is or as it would be after an arrival. */
  from(role: FieldRole, arrival?: Arrival): Expr {
    const { layout } = this.rt;
    // The kinds and the owners are the last fields of the block.
    const bytes = () => this.pieces.fields.what.address - layout.starts[role];
    const words = hashOfWords(
      layout.start(role),
      ir.late(() => bytes() >> 3),
    );
    const ownBits = ir
      .i64(1)
      .shl(ir.late(() => 8 * (bytes() & 7)))
      .sub(1);
    const rest = ir.load("i64", layout.start(role).add(ir.late(() => bytes() & ~7))).and(ownBits);
    const others = words.add(mix(ir.pin(rest)));
    return ir.pin(others.add(this.sum.get()).add(arrival ? this.change(arrival) : 0));
  }

  private change({ place, what, who }: Arrival): Expr {
    const code = (kind: Expr, owner: Expr) =>
      kind
        .mul(this.rt.equipment.players + 2)
        .add(owner)
        .wide();
    const owners = [ir.variable(0), ir.variable(0)];
    this.pieces.fields.who.maintain(() => {
      owners[0].set(who);
      owners[1].set(place.who());
    });
    const key = mix(ir.pin(place.slot.add(1).wide().mul(ir.i64(0x9e3779b97f4a7c15n))));
    return ir.pin(key.mul(code(what, owners[0]).sub(code(place.what(), owners[1]))));
  }
}
