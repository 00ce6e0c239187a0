/** A shot over empty sites enters rejection sampling with all its targets, which ray masks find at once. */
import { ir } from "../../ir/index.js";
import { mayEnter } from "../../ludemes/control/piece-lottery.js";
import { lastTo, mentions, type Start, startingFrom } from "../../ludemes/movement/common.js";
import { passageOfShot, shoot } from "../../ludemes/movement/shoot.js";
import { emptySites } from "../../ludemes/truth-sets.js";
import { fixedDirections } from "../../runtime/board.js";
import type { MovesCode } from "../../runtime/code.js";
import { LOTTERY, Lottery } from "../../runtime/moves/lottery.js";
import { override } from "../fast-path.js";
import { RAY_MASKS, RayMasks } from "./ray-masks.js";

export const sampledShots = override(shoot.lower, (plain, g, args, out) => {
  const { board } = g;
  const isOverEmptySites = !args.from && !args.to && !passageOfShot(g, args.between);
  // The sampler binds (from), so the rule must not be able to tell.
  if (!isOverEmptySites || mentions(args.piece.kinds[0], "from") || !mayEnter(g, out)) return plain(g, args, out);
  const rule: MovesCode = (inner, sink) => plain(inner, { ...args, between: undefined }, sink);
  const masks = RayMasks.of(g, fixedDirections(args.direction).cases, board.count(board.use));
  const lottery = g.use(Lottery);
  const entrant = masks && lottery.admit(rule, out, "targets");
  if (!masks || !entrant) return rule(g, out);
  g.rt.fast(LOTTERY);
  RAY_MASKS.take(g.rt);
  const enter = ({ site }: Start) => {
    const free = emptySites(g).sites().settled();
    lottery.enter(entrant, 1, (add) => add(masks.reach(g, site, ir.int(0), free).intersection(free), site));
  };
  ir.when(
    lottery.open,
    () => startingFrom(g, undefined, lastTo, enter),
    () => rule(g, out),
  );
});
