/** Large pieces pose by pose, with all the anchors of each as one set, where the order of the moves does not matter. */
import { ir } from "../../ir/index.js";
import { offerLayings, offerRelayings } from "../../ludemes/index.js";
import { Footprints } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { inAnyOrder } from "../sampling/bulk.js";
import { Fitting } from "./fitting.js";

export const layingsByPose = override(offerLayings, (plain, g, laying, out) => {
  const { type, what, anchors, isWanted, offer } = laying;
  const byPose = (fitting: Fitting) => {
    const fitted = fitting.within(g.pieces.empty(type), what);
    ir.range(0, g.use(Footprints).posesOf(what), (pose) =>
      ir.when(isWanted(pose), () =>
        out.addEach(fitted(pose).intersection(anchors), (to, each) => offer(to, pose, each)),
      ),
    );
  };
  const fitting = type === "Cell" ? Fitting.of(g.rt) : undefined;
  inAnyOrder(out, fitting && (() => byPose(fitting)), () => plain(g, laying, out));
});

export const relayingsByPose = override(offerRelayings, (plain, g, relaying, out) => {
  const { what, from, room, eachRound, offer } = relaying;
  const byPose = (fitting: Fitting) => {
    const fitted = fitting.within(room, what);
    eachRound((anchors) =>
      ir.range(0, g.use(Footprints).posesOf(what), (pose) => {
        const unmoved = g.regions.single(pose.eq(relaying.pose).select(from, -1));
        out.addEach(fitted(pose).intersection(anchors).difference(unmoved), (to, each) => offer(to, pose, each));
      }),
    );
  };
  const fitting = Fitting.of(g.rt);
  inAnyOrder(out, fitting && (() => byPose(fitting)), () => plain(g, relaying, out));
});
