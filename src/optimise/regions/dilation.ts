/** Dilation of a bitboard: the sites whose neighbours lie the same number of places on are all moved by one shift. */
import { type Expr, ir } from "../../ir/index.js";
import { type Reach, storeReached } from "../../ludemes/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const DILATION = new FastPath("regions grow by shifting their bits");

/** Up to this many shifts of a word beat a visit to each site. */
const MOST_SHIFTS = 64;

export const dilated = override(storeReached, (plain, g, reach, sources, address) => {
  const offsets = sourcesByOffset(g.board.count(reach.type), reach);
  if (offsets.size * g.regions.words > MOST_SHIFTS) return plain(g, reach, sources, address);
  DILATION.take(g.rt);
  for (const [index, word] of shifted(g, sources, offsets).entries()) ir.store("i64", address, word, 8 * index);
});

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
