/** Membership by a set's indicator function, which often needs far less work than finding the whole set. */
import { ir } from "../../ir/index.js";
import { facetsOf, isSiteOf, useOf } from "../../ludemes/index.js";
import { FastPath, override } from "../fast-path.js";

export const INDICATOR = new FastPath("a site is tested without finding the whole set");

/** A set that is made of more ludemes than this is found whole, by code that its uses share. */
const LARGEST_INLINED = 60;

export const byIndicator = override(isSiteOf, (plain, g, region, site) => {
  const { facets, args } = facetsOf(region);
  if (!facets.contains || (useOf(region)?.size ?? 0) > LARGEST_INLINED) return plain(g, region, site);
  INDICATOR.take(g.rt);
  return facets.contains(g, args, ir.hold(site), (inner, place) => isSiteOf(g, inner, place));
});
