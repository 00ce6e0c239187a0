/** Questions about the pieces on many sites, answered from the bitsets that the state keeps, with no visit to each. */
import { ir } from "../../ir/index.js";
import { sitesHolding, tally, toppedBy, withPiecesOf } from "../../ludemes/index.js";
import { FastPath, override } from "../fast-path.js";

export const KIND_SETS = new FastPath("neighbours are picked by the sets of their pieces");
export const TOP_SETS = new FastPath("the tops of stacks are kept as sets");
export const PILE_SET = new FastPath("only piles are counted one by one");

/** With more kinds of piece, joining their sets is slower than visiting the neighbours. */
const FEW_KINDS = 6;

export const byKindSets = override(withPiecesOf, (plain, g, type, sites, owners) => {
  const kinds = g.equipment.pieces.slice(1);
  if (g.pieces.stacked || kinds.length > FEW_KINDS) return plain(g, type, sites, owners);
  KIND_SETS.take(g.rt);
  // The set of a number that is no piece's is empty.
  const sets = kinds.map(({ index, owner }) => g.pieces.holding("what", type, owners.bit(owner).mul(index)));
  return sets.reduce((all, some) => all.union(some), g.regions.fixed([])).intersection(sites);
});

export const byTopSets = override(toppedBy, (plain, g, type, sites, by, owners) => {
  const { only } = owners;
  // Neutral has no such set.
  const isPlayer = only && (by.role === "Mover" || only.min > 0);
  if (!isPlayer || type !== g.equipment.use) return plain(g, type, sites, by, owners);
  TOP_SETS.take(g.rt);
  return sites.intersection(g.pieces.topped("who", type, only));
});

export const byPileSet = override(tally, (plain, g, a, owners) => {
  if (!g.pieces.counted || a.if || g.rt.has("ownerless piles")) return plain(g, a, owners);
  PILE_SET.take(g.rt);
  const sites = sitesHolding(g, a, owners);
  const total = ir.variable(sites.count());
  const piles = sites.intersection(g.pieces.piles(a.type ?? g.board.use));
  piles.forEach((site) => total.increment(g.pieces.at(a.type, site).height().sub(1)));
  return ir.hold(total);
});
