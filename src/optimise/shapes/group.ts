/** The group around one site, by a flood fill on bitboards or a search for its first liberty. */
import { type Expr, ir } from "../../ir/index.js";
import {
  countLiberties,
  type GroupRules,
  groupAt,
  searchGroup,
  seedsOfGroups,
  siteOrLast,
  sizeGroup,
} from "../../ludemes/index.js";
import type { BoolCode, Region, Scope } from "../../runtime/index.js";
import { floodWithin, Links, ownedBy } from "../../runtime/index.js";
import { effectsOf, movesEffectsOf } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { regionOfWords } from "../moving/shifts.js";
import { asSet } from "../regions/sieve.js";
import { fitsRegisters } from "./bit-flood.js";
import { Liberties } from "./liberties.js";
import { isSymmetric } from "./neighbours.js";

export const RECALLED_GROUP = new FastPath("the group that was found last is not sought again");

/** Memoisation. The memo names the members that it was made for, so no change of the state can make it wrong. */
function recalledGroup(links: Links, seed: Expr, members: Region, condition?: BoolCode): Region {
  const { regions, rt } = links.g;
  if (!isSymmetric(links)) return floodWithin(links, seed, members);
  RECALLED_GROUP.take(rt);
  const words = (name: string) => Array.from({ length: regions.words }, () => rt.module.global(name, { type: "i64" }));
  const memo = rt.memo(`latest group ${links.type} ${links.fixed} ${condition?.shape}`, () => ({
    members: words("latest members"),
    group: words("latest group"),
  }));
  const isKnown = regionOfWords(regions, memo.group)
    .has(seed)
    .and(regionOfWords(regions, memo.members).equals(members));
  ir.unless(isKnown, () => {
    const group = floodWithin(links, seed, members);
    for (const [index, word] of memo.group.entries()) word.set(group.word(index));
    for (const [index, word] of memo.members.entries()) word.set(members.word(index));
  });
  return regionOfWords(regions, memo.group).intersection(links.sites);
}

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
  const members = condition ? asSet(g, type, condition, "to")?.settled() : isSimple ? alike() : undefined;
  return (
    members &&
    regions.choose(
      members.has(seed),
      () => recalledGroup(links, seed.within(0, count - 1), members, condition),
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

function seesTo(g: Scope, rules: GroupRules): boolean {
  return ("moves" in rules ? movesEffectsOf(g, rules.moves).generating : effectsOf(g, rules.test)).readsRegister("to");
}

export const membersAsSeeds = override(seedsOfGroups, (plain, links, rules) => {
  const members = rules.condition && asSet(links.g, links.type, rules.condition, "to");
  return members?.settled() ?? plain(links, rules);
});

/** Only a search site by site has a last site that it tried. */
export const eachGroupAsSet = override(searchGroup, (plain, links, rules, seed) => {
  const { g, type } = links;
  const { condition } = rules;
  const members =
    !fitsRegisters(links) || g.pieces.stacked
      ? undefined
      : condition
        ? asSet(g, type, condition, "to")
        : ownedBy(links, g.mover);
  if (!members || seesTo(g, rules)) return plain(links, rules, seed);
  const group = g.regions.set(links.count);
  ir.when(members.has(seed), () => group.assign(floodWithin(links, seed, members)));
  return { group, tried: seed };
});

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
