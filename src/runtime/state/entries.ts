/** The values entered in a deduction puzzle. A value is the number of the piece on its site, and 0 needs a mark. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";

/** The feature of a deduction puzzle. */
export const PUZZLE = "puzzle";

export class Entries {
  /** By slot, whether 0 has been entered. */
  readonly zero: Field;
  private readonly pieces: Pieces;

  constructor(private readonly rt: Runtime) {
    this.pieces = rt.use(Pieces);
    this.zero = rt.layout.field("zero entered", { role: "position", width: "u8", length: this.pieces.nowhere + 1 });
  }

  /** 0 where none has been entered. */
  valueAt(type: SiteUse, site: Int): Expr {
    return this.pieces.at(type, site).what();
  }

  isSet(type: SiteUse, site: Int): Expr {
    const place = this.pieces.at(type, site);
    return place.what().or(this.zero.get(place.slot)).ne(0);
  }

  enter(type: SiteUse, site: Int, value: Expr): void {
    const { rt } = this;
    const place = this.pieces.at(type, site);
    rt.failIf(
      value.below(rt.equipment.pieces.length).not(),
      "bad-value",
      "this value is outside the range that the board declares with (values ...)",
    );
    place.put(value, value.ne(0));
    ir.when(place.exists, () => this.zero.keep().set(value.not(), place.slot));
  }
}
