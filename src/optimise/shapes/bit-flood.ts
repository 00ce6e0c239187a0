/** Flood fill on bitboards that stay in registers: a site claims all its neighbours at once, and no queue is kept. */
import { type Expr, ir } from "../../ir/index.js";
import type { Region } from "../../runtime/index.js";
import { floodWithin, type Links, SiteSet } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { neighbourSet } from "./neighbours.js";

export const BIT_FLOOD = new FastPath("groups spread 64 sites at a time");

/** Up to this many words, a flood that keeps its sets in variables beats one that keeps a queue. */
const REGISTER_WORDS = 3;

export const fitsRegisters = ({ g, fixed }: Links): boolean => fixed !== undefined && g.regions.words <= REGISTER_WORDS;

/** Where `fitsRegisters`: the words of all that can be reached within `allowed` from some of its sites. */
export function spreadWithin(links: Links, seeds: Region, allowed: Region): Expr[] {
  const words = Array.from({ length: links.g.regions.words }, (_, index) => index);
  const open = words.map((index) => ir.pin(allowed.word(index)));
  const waiting = words.map((index) => ir.variable(seeds.word(index)));
  const unseen = words.map((index) => ir.variable(open[index].xor(waiting[index])));
  const expand = (index: number) => {
    const site = waiting[index].ctz().add(64 * index);
    const near = neighbourSet(links, site.within(0, links.count - 1));
    waiting[index].set(waiting[index].and(waiting[index].sub(1)));
    for (const other of words) {
      const found = ir.pin(near.word(other).and(unseen[other]));
      unseen[other].set(unseen[other].xor(found));
      waiting[other].set(waiting[other].or(found));
    }
  };
  ir.loopWhile(
    () => waiting.reduce<Expr>((all, word) => all.or(word), ir.i64(0)).ne(0),
    () => {
      for (const index of words)
        ir.loopWhile(
          () => waiting[index].ne(0),
          () => expand(index),
        );
    },
  );
  return words.map((index) => open[index].xor(unseen[index]));
}

export const bitFlood = override(floodWithin, (plain, links, seed, allowed) => {
  if (!fitsRegisters(links)) return plain(links, seed, allowed);
  const { regions, rt } = links.g;
  BIT_FLOOD.take(rt);
  const spread = rt.func(`spread ${links.type} ${links.fixed}`, { params: 2 }, (address, first) => {
    const start = regions.single(first);
    for (const [index, word] of spreadWithin(links, start, regions.at(address).union(start)).entries())
      ir.store("i64", address, word, 8 * index);
  });
  const group = new SiteSet(regions, ir.scratch(regions.bytes), links.count);
  group.assign(allowed);
  ir.call(spread, group.address, seed);
  return group.region;
});
