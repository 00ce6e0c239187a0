import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import { onlyCase } from "../../runtime/cases.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { SiteSet } from "../../runtime/sets/regions.js";

/** A fixed relation among the sites of the board. `name` must tell it from all others. */
export interface Reach {
  readonly name: string;
  readonly type: SiteUse;
  of(site: number): readonly number[];
}

/** Up to this many shifts of a word beat a visit to each site. */
const MOST_SHIFTS = 64;
/** Up to this many words, joining a site's mask beats adding its neighbours one by one. */
const MOST_WORDS = 4;

export const reachedFrom = (g: Scope, { name, type, of }: Reach, site: Expr): Region =>
  g.board.directedRegion(name, type, site, onlyCase(0), of);

/** All the sites that those of a region reach. */
export function spread(g: Scope, reach: Reach, sources: Region): Region {
  const { rt, regions, board } = g;
  const { name, type, of } = reach;
  const count = board.count(type);
  if (sources.fixed) return regions.fixed(sources.fixed.flatMap((site) => (site < count ? of(site) : [])));

  const func = rt.func(`spread ${name} ${type}`, { params: 2 }, (from, to) => {
    const given = regions.at(from).intersection(regions.run(0, count));
    const found = new SiteSet(regions, to);
    const offsets = sourcesByOffset(count, reach);
    if (offsets.size * regions.words <= MOST_SHIFTS && rt.fast("regions grow by shifting their bits")) {
      for (const [index, word] of shifted(g, given, offsets).entries()) ir.store("i64", to, word, 8 * index);
      return;
    }
    found.clear();
    given.forEach((site) => {
      if (regions.words <= MOST_WORDS) found.addAll(reachedFrom(g, reach, site));
      else
        board
          .lists(name, type, of)
          .get(site)
          .forEach((other) => found.add(other));
    });
  });
  const [input, output] = [ir.scratch(regions.bytes), ir.scratch(regions.bytes)];
  new SiteSet(regions, input).assign(sources);
  ir.call(func, input, output);
  return regions.at(output, count);
}

/** For each difference between the numbers of two sites, the sites that reach another by it. */
function sourcesByOffset(count: number, { of }: Reach): Map<number, number[]> {
  const offsets = new Map<number, number[]>();
  for (let site = 0; site < count; site++)
    for (const other of of(site)) {
      const sites = offsets.get(other - site) ?? [];
      sites.push(site);
      offsets.set(other - site, sites);
    }
  return offsets;
}

function shifted({ regions }: Scope, given: Region, offsets: ReadonlyMap<number, readonly number[]>): Expr[] {
  const words = Array.from({ length: regions.words }, (_, index) => given.word(index));
  const result = words.map(() => ir.i64(0));
  const merge = (index: number, bits: Expr) => {
    if (result[index]) result[index] = result[index].or(bits);
  };
  for (const [offset, sites] of offsets) {
    const mask = regions.fixed(sites);
    const [whole, part] = [offset >> 6, offset & 63];
    for (const [index, word] of words.entries()) {
      const moving = word.and(mask.word(index));
      merge(index + whole, moving.shl(part));
      if (part > 0) merge(index + whole + 1, moving.shrU(64 - part));
    }
  }
  return result;
}
