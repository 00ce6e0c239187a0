/** The sites of a puzzle that are still to be filled in. */
import type { BoolCode, Region, RegionCode, Scope } from "../../runtime/index.js";
import { Entries } from "../../runtime/index.js";
import { useOf } from "../code.js";
import { NamedRegions } from "../setup/named-regions.js";
import { familiesOf } from "./families.js";

function declaredSites(g: Scope): Region {
  const plain = g.equipment.regions.filter((region) => !region.families);
  const grouped = familiesOf(g).flatMap(({ groups }) => groups.lists.flat());
  return g.use(NamedRegions).sites(g, plain).union(g.regions.fixed(grouped));
}

/** Only these four kinds of constraint, and only at the top, make sites part of the puzzle. */
function sitesBoundBy(g: Scope, constraint: BoolCode): Region {
  const use = useOf(constraint);
  const name = use?.ludeme.name ?? "";
  if (name === "forAll") return g.regions.run(0, g.board.count(g.board.use));
  if (!["all Different", "is Sum", "is Unique"].includes(name)) return g.regions.fixed([]);
  return (use?.args.region as RegionCode | undefined)?.(g) ?? declaredSites(g);
}

export function openSites(g: Scope, constraints: readonly BoolCode[]): Region {
  const { use } = g.board;
  return constraints
    .reduce((all, constraint) => all.union(sitesBoundBy(g, constraint)), g.regions.fixed([]))
    .intersection(g.regions.run(0, g.board.count(use)))
    .filter((site) => g.use(Entries).isSet(use, site).not());
}
