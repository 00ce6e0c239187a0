/** `(select ...)` of one site of a region: its condition is tested lazily, or among holes without branches. */
import { offerSelections, offerSite, SOWING, select, selectable } from "../../ludemes/index.js";
import { override } from "../fast-path.js";
import { candidatesOf, offerSome } from "../sampling/candidates.js";
import { chosenHoles } from "../sowing/holes.js";

export const prunedSelections = override(select.lower, (plain, g, a, out) => {
  const { from } = a;
  if (a.to || !from.region) return plain(g, a, out);
  const all = g.rt.has(SOWING) ? undefined : candidatesOf(g, from.region, out);
  const sites = selectable(g, from, from.type ?? g.board.use, all?.sites);
  const holes = from.if && chosenHoles(g, sites, from.if, (hole) => g.with({ from: hole, to: hole }), out);
  if (holes || !(from.if || all?.test)) out.addEach(holes ?? sites, (site, each) => offerSite(g, from, site, each));
  else offerSome(g, { ...all, sites }, out, (outer, site, sink) => offerSelections(outer, from, undefined, site, sink));
});
