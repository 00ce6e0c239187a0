/** Finding the sites that hold certain pieces, from the bit sets that the state keeps. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import type { PieceKind, Region, Scope } from "../../runtime/index.js";
import { ownersOf, type Who } from "../roles.js";
import { isCalled } from "../setup/names.js";

const GROUPS = /^(All|NonMover|Enemy|Ally|Friend|Team.*)$/;

/** The owners that a rule names. */
export interface Owners {
  readonly mask: Expr;
  /** The number of the owner, where there can be only one. */
  readonly only?: Expr;
}

export function ownersNamed(g: Scope, who: Who): Owners {
  if (GROUPS.test(who.role ?? "")) {
    const mask = ir.hold(ownersOf(g, who));
    const isOpponent = who.role === "Enemy" && g.equipment.players === 2 && !g.rt.has("teams");
    return { mask, only: isOpponent ? ir.int(3).sub(g.mover) : undefined };
  }
  const only = ir.hold(who.number(g));
  return { mask: ownersOf(g, { number: () => only }), only };
}

const unite = (g: Scope, regions: readonly Region[]) => regions.reduce((a, b) => a.union(b), g.regions.fixed([]));

/** The union of `sites` over the items that are `wanted`, each of which is evaluated only if it is. */
function uniteWanted<T>(g: Scope, items: readonly T[], wanted: (item: T) => Expr, sites: (item: T) => Region): Region {
  const tested = items.map((item) => ({ item, test: wanted(item) })).filter(({ test }) => test.constant !== 0);
  if (tested.length <= 4 && tested.every(({ test }) => test.constant))
    return unite(
      g,
      tested.map(({ item }) => sites(item)),
    );
  return g.regions.build((set) => {
    for (const { item, test } of tested) ir.when(test, () => set.addAll(sites(item)));
  });
}

/**
 * The sites of a type with a piece of these owners, at any level. `(set Count ...)` records no owner on a site, so where
 * it is used the kind of piece must tell.
 */
export function ownedBy(g: Scope, type: SiteUse, { mask, only }: Owners): Region {
  if (g.rt.has("ownerless piles")) return holdingKinds(g, type, g.equipment.pieces.slice(1), { mask, only });
  if (only) return g.pieces.holding("who", type, only);
  const possible = [...new Set(g.equipment.pieces.slice(1).map((piece) => piece.owner))];
  return uniteWanted(
    g,
    possible,
    (owner) => mask.bit(owner),
    (owner) => g.pieces.holding("who", type, owner),
  );
}

/** The sites of a type with a piece of these kinds and owners, at any level. */
export function holdingKinds(g: Scope, type: SiteUse, kinds: readonly PieceKind[], { mask, only }: Owners): Region {
  const holding = (what: Int) => g.pieces.holding("what", type, what);
  if (only && new Set(kinds.map((kind) => kind.owner)).size === kinds.length) return holding(kindOf(g, kinds, only));
  return uniteWanted(
    g,
    kinds,
    (kind) => mask.bit(kind.owner),
    (kind) => holding(kind.index),
  );
}

/** The first of the kinds that belongs to an owner, or -1. */
export function kindOf(g: Scope, kinds: readonly PieceKind[], owner: Int): Expr {
  const byOwner = Array.from(
    { length: g.equipment.players + 2 },
    (_, n) => kinds.find((kind) => kind.owner === n)?.index ?? -1,
  );
  return g.rt.memo(`kinds by owner ${byOwner}`, () => new Table(byOwner)).get(owner);
}

/** The kinds of piece of this name or, if there is none, those whose names contain it. */
export function kindsLike({ rt, equipment }: Scope, name: string): PieceKind[] {
  const alike = equipment.pieces.filter((kind) => kind.index > 0 && kind.name.includes(name));
  const exact = alike.filter((kind) => isCalled(kind, name) || kind.baseName === name);
  const other = exact.length > 0 ? alike.find((kind) => !exact.includes(kind)) : undefined;
  const bug = `Ludii takes "${name}" for every piece whose name contains it, such as "${other?.baseName}"`;
  return other && !rt.followsBug("quirk/longer-name", bug) ? exact : alike;
}

/** The part of `sites` that lies on the board. */
export function onBoard(g: Scope, type: SiteUse, sites: Region): Region {
  const count = g.board.count(type);
  return sites.limit <= count ? sites : sites.intersection(g.regions.run(0, count));
}

/** The sites of the container with this number. The board has those of `type`. */
export function containerSites(g: Scope, container: Int, type: SiteUse): Region {
  const { containers } = g.equipment;
  const sites = (index: number) => {
    const { first, size } = index === 0 ? { first: 0, size: g.board.count(type) } : containers[index];
    return Array.from({ length: size }, (_, i) => first + i);
  };
  return g.regions.lookup(`sites of containers ${type}`, containers.length, sites, container);
}
