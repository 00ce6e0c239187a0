import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { onlyCase, overridable, SiteSet } from "../../runtime/index.js";

/** A fixed relation among the sites of the board. `name` must tell it from all others. */
export interface Reach {
  readonly name: string;
  readonly type: SiteUse;
  of(site: number): readonly number[];
}

/** Up to this many words, joining a site's mask beats adding its neighbours one by one. */
const MOST_WORDS = 4;

export const reachedFrom = (g: Scope, { name, type, of }: Reach, site: Expr): Region =>
  g.board.directedRegion(name, type, site, onlyCase(0), of);

/** Writes all the sites that those of a region reach to the set at an address. */
export const storeReached = overridable((g: Scope, reach: Reach, sources: Region, address: Expr) => {
  const { regions, board } = g;
  const found = new SiteSet(regions, address);
  found.clear();
  sources.forEach((site) => {
    if (regions.words <= MOST_WORDS) found.addAll(reachedFrom(g, reach, site));
    else
      board
        .lists(reach.name, reach.type, reach.of)
        .get(site)
        .forEach((other) => found.add(other));
  });
});

/** All the sites that those of a region reach. */
export function spread(g: Scope, reach: Reach, sources: Region): Region {
  const { rt, regions, board } = g;
  const { name, type, of } = reach;
  const count = board.count(type);
  if (sources.fixed) return regions.fixed(sources.fixed.flatMap((site) => (site < count ? of(site) : [])));

  const func = rt.func(`spread ${name} ${type}`, { params: 2 }, (from, to) => {
    storeReached(g, reach, regions.at(from).intersection(regions.run(0, count)), to);
  });
  const [input, output] = [ir.scratch(regions.bytes), ir.scratch(regions.bytes)];
  new SiteSet(regions, input).assign(sources);
  ir.call(func, input, output);
  return regions.at(output, count);
}
