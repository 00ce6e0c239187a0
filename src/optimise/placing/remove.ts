/** While one move is sampled, removals are counted as a set, and only the drawn one is built. */
import { forEachVictim } from "../../ludemes/index.js";
import { override } from "../fast-path.js";
import { strategyOf } from "../sampling/strategy-sink.js";

export const countedRemovals = override(forEachVictim, (plain, g, a, sites, out, offer) => {
  if (!a.sites.region || a.level || !strategyOf(out).sampled) return plain(g, a, sites, out, offer);
  out.addEach(
    sites.filter((site) => g.pieces.at(a.type, site).what()),
    offer,
  );
});
