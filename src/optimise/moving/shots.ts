/** A shot over empty sites enters rejection sampling with all its targets, which ray masks find at once. */

import { ir } from "../../ir/index.js";
import { emptySites, lastTo, passageOfShot, type Start, shoot, startingFrom } from "../../ludemes/index.js";
import type { MovesCode } from "../../runtime/index.js";
import { fixedDirections } from "../../runtime/index.js";
import { effectsOf } from "../effects/index.js";
import { override } from "../fast-path.js";
import { mayEnter, REJECTION_SAMPLING, RejectionSampler } from "../sampling/rejection.js";
import { RAY_MASKS, RayMasks } from "./ray-masks.js";

export const sampledShots = override(shoot.lower, (plain, g, args, out) => {
  const { board } = g;
  const isOverEmptySites = !args.from && !args.to && !passageOfShot(g, args.between);
  // The sampler binds (from), so the rule must not be able to tell.
  const seesFrom = () => args.piece.kinds.some((kind) => effectsOf(g, kind).readsRegister("from"));
  if (!isOverEmptySites || !mayEnter(g, out) || seesFrom()) return plain(g, args, out);
  const rule: MovesCode = (inner, sink) => plain(inner, { ...args, between: undefined }, sink);
  const masks = RayMasks.of(g, fixedDirections(args.direction).cases, board.count(board.use));
  const sampler = g.use(RejectionSampler);
  const proposal = masks && sampler.proposalOf(rule, out, "targets");
  if (!masks || !proposal) return rule(g, out);
  REJECTION_SAMPLING.take(g.rt);
  RAY_MASKS.take(g.rt);
  const enter = ({ site }: Start) => {
    const free = emptySites(g).sites().settled();
    sampler.enter(proposal, 1, (add) => add(masks.reach(g, site, ir.int(0), free).intersection(free), site));
  };
  ir.when(
    sampler.open,
    () => startingFrom(g, undefined, lastTo, enter),
    () => rule(g, out),
  );
});
