/** Taking a seed from one hole to another. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import { Pieces } from "../state/pieces.js";
import { MARKS } from "../state/traits.js";
import { action } from "./action.js";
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
