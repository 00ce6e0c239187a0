/** The pieces of the live state, as far as alpha-beta needs them to know a capture. */
import { type Expr, type Func, ir, type Variable } from "../../ir/index.js";
import type { Searcher } from "./live.js";
import { Struct } from "./struct.js";

/** The host writes one for each kind of piece. `player` is 0 unless a player owns it, and `worth` counts 256ths. */
export const KIND = new Struct({ player: "i32", worth: "i32" });

export class Material {
  private readonly kinds: Variable;
  private readonly count: Func;

  constructor(
    private readonly live: Searcher,
    boardSites: number,
  ) {
    this.kinds = live.region("kinds");
    this.count = live.module.func("heldAgainst", { params: 1, result: "i32" }, (side) => {
      const kinds = ir.hold(this.kinds);
      const held = ir.variable(0);
      ir.range(0, boardSites, (slot) => {
        const player = KIND.at(kinds, this.topAt(slot)).player.get();
        held.increment(player.ne(0).and(player.ne(side)));
      });
      return held;
    });
  }

  /** The sites of the board that the other players hold. If a move lessens them, it is a capture. */
  heldAgainst(side: Expr): Expr {
    return ir.call(this.count, side);
  }

  /** The kind of the lowest piece on a site of the board's own type, or 0. */
  kindOn(site: Expr): Expr {
    const { nowhere } = this.live.manifest.pieces;
    return this.live.kindAt(site.below(nowhere).select(site, nowhere));
  }

  worthOf(kind: Expr): Expr {
    return KIND.at(this.kinds, kind).worth.get();
  }

  private topAt(slot: Expr): Expr {
    const { live } = this;
    const { stacked, amount } = live.manifest.pieces;
    if (!stacked) return live.kindAt(slot);
    const height = live.read(amount, slot);
    return height.select(live.kindAt(slot, height.sub(1).atLeast(0)), 0);
  }
}
