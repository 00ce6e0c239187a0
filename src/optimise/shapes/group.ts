/** The group around one site, by a flood fill on bitboards or a search for its first liberty. */
import { type Expr, ir } from "../../ir/index.js";
import { countLiberties, groupAt, siteOrLast, sizeGroup } from "../../ludemes/index.js";
import type { BoolCode, Region } from "../../runtime/index.js";
import { floodWithin, Links } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { asSet } from "../regions/sieve.js";
import { fitsRegisters } from "./bit-flood.js";
import { Liberties } from "./liberties.js";

/** The group of `seed`, if the sites that may join it are a set already. */
function groupInSet(links: Links, seed: Expr, condition?: BoolCode): Region | undefined {
  const { g, type, count, sites } = links;
  const { pieces, regions } = g;
  if (!fitsRegisters(links)) return undefined;
  const alike = () => {
    const piece = pieces.at(type, seed).what();
    return regions.choose(
      piece,
      () => pieces.holding("what", type, piece).intersection(sites),
      () => pieces.empty(type),
    );
  };
  const isSimple = !pieces.stacked && !pieces.counted && !pieces.covering;
  const members = condition ? asSet(g, type, condition, "to") : isSimple ? alike() : undefined;
  return (
    members &&
    regions.choose(
      members.has(seed),
      () => floodWithin(links, seed.within(0, count - 1), members),
      () => regions.fixed([]),
    )
  );
}

export const groupsAsSets = [
  override(
    groupAt,
    (plain, links, seed, condition, seenOnly) =>
      (seenOnly.constant === 0 && groupInSet(links, seed, condition)) || plain(links, seed, condition, seenOnly),
  ),
  override(sizeGroup.count, (plain, g, a, enough) => {
    const seed = ir.hold(a.at(g));
    const group = groupInSet(new Links(g, a.type, a.directions), seed, a.if);
    return group?.count() ?? plain(g, { ...a, at: () => seed }, enough);
  }),
];

export const firstLiberty = override(countLiberties.count, (plain, g, a, enough) => {
  const links = new Links(g, a.type, a.directions);
  const liberties = enough === 1 && !a.if ? Liberties.of(links) : undefined;
  if (!liberties) return plain(g, a, enough);
  const seed = siteOrLast(g, a.at);
  // An empty site belongs to a group of all the empty sites that it reaches, and so has no liberty.
  return ir.all(
    seed.below(links.count),
    () => g.pieces.at(links.type, seed).what().ne(0),
    () => liberties.ofPiece(seed),
  );
});
