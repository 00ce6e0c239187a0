/** Ludemes that ask a condition of many sites, done by the algebra of sets where the condition is one. */
import {
  argsOf,
  holdsAtEverySite,
  isIn,
  ownedSitesAfresh,
  regionRegister,
  registerOf,
  sitesAtDistance,
  sitesMeeting,
  sitesOfName,
  sitesOfPlayer,
} from "../../ludemes/index.js";
import type { BoolCode, RegionCode } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { AS_A_SET, asSet, sift } from "./sieve.js";

export const siftedFirst = override(sitesMeeting, (plain, g, among, condition, register) => {
  const { sites, exact } = sift(g, among, condition, register);
  return exact ? sites.settled() : plain(g, sites, condition, register);
});

export const siftedRing = override(sitesAtDistance, (plain, g, ring) => {
  const { type, steps, condition } = ring;
  const meeting = steps.constant === undefined ? undefined : condition && asSet(g, type, condition, "to");
  return meeting ? plain(g, { ...ring, condition: undefined }).intersection(meeting) : plain(g, ring);
});

/** The set in `(is In (site) ...)`, if it is given by a name, and so is the same for every site. */
function namedSet(condition: BoolCode): RegionCode | undefined {
  const asked = argsOf(condition, isIn);
  const region = asked?.values.length === 1 && registerOf(asked.values[0]) === "site" ? asked.within.region : undefined;
  const isNamed =
    argsOf(region, sitesOfPlayer)?.who.role ?? argsOf(region, sitesOfName) ?? argsOf(region, regionRegister);
  return isNamed ? region : undefined;
}

export const subsetTest = override(holdsAtEverySite, (plain, g, sites, condition) => {
  const allowed = namedSet(condition);
  if (!allowed || sites.overflow) return plain(g, sites, condition);
  AS_A_SET.take(g.rt);
  return sites.difference(ownedSitesAfresh(g, allowed) ?? allowed(g)).isEmpty();
});
