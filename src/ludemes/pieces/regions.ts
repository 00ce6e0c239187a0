/** Regions that depend on where the pieces stand. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { PieceKind, Region, Scope } from "../../runtime/index.js";
import { Footprints, Ghosts, overridable, Strays, withState } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { roleOrPlayer, type Who } from "../roles.js";
import { type Args, anyOf, list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { MARKED_DISC, TOWER, TWO_DISCS } from "./scenes.js";
import { containerSites, holdingKinds, type Owners, onBoard, ownedBy, ownersNamed } from "./selection.js";

const SMALL = { ...TWO_DISCS, board: "(board (rectangle 2 3))" };

export const sitesEmpty = ludeme({
  name: "sites Empty",
  returns: t.region,
  doc: "The empty sites of the board, or of the `container` with this number.",
  params: { type: opt(t.siteType), container: opt(t.int) },
  examples: [{ lud: "(sites Empty)", given: SMALL, gives: "{1 2 3 4}" }],
  lower(g, { type = g.board.use, container }) {
    const which = ir.hold(container?.(g) ?? 0);
    return g.regions.choose(
      which,
      () => containerSites(g, which, type).difference(g.pieces.occupied(g.board.use)),
      () => g.pieces.empty(type),
    );
  },
});

export const isFull = ludeme({
  name: "is Full",
  returns: t.bool,
  doc: "Whether no site of the board is empty.",
  params: {},
  examples: [{ lud: "(is Full)", given: { start: '(place "Disc1" (sites Board))' }, gives: "true" }],
  lower: (g) => g.pieces.empty(g.board.use).isEmpty(),
});

export const sitesState = ludeme({
  name: "sites State",
  returns: t.region,
  doc: "The sites of the board that have this `state`.",
  params: { type: opt(t.siteType), state: t.int },
  examples: [{ lud: "(sites State 2)", given: MARKED_DISC, gives: "{0}" }],
  lower(g, { type = g.board.use, state }) {
    const wanted = ir.hold(state(g));
    const sites = g.regions.run(0, Math.min(g.board.count(type), g.board.count(g.board.use)));
    return withState(g.pieces, type, sites, wanted);
  },
});

const OCCUPIED = {
  by: named(roleOrPlayer),
  container: opt(named(anyOf(t.int, t.string))),
  component: opt(named(anyOf(t.int, t.string))),
  components: opt(named(list(t.string))),
  top: opt(named(t.flag), true),
  on: opt(named(t.siteType)),
};
type Occupied = Args<typeof OCCUPIED>;

/** A name that contains "Hand" means the hand of the role. */
function containerNamed(g: Scope, name: string, by: Who): Expr {
  const { containers, players } = g.equipment;
  if (by.role && name.includes("Hand")) {
    const hands = containers.filter((one) => one.form === "hand" && one.name.includes(name));
    const byOwner = Array.from({ length: players + 2 }, (_, n) => hands.find((hand) => hand.owner === n)?.index ?? -1);
    return g.rt.memo(`hands by owner ${byOwner}`, () => new Table(byOwner)).get(by.number(g));
  }
  const found = containers.find((one) => one.name === name);
  if (!found)
    throw new Fault("unknown-container", `No container is named "${name}".`, {
      suggestion: `Use one of ${containers.map((one) => one.name).join(", ")}.`,
    });
  return ir.int(found.index);
}

function heldSites(g: Scope, { by, component, components }: Occupied, owners: Owners): (type: SiteUse) => Region {
  if (typeof component === "function") {
    const what = ir.hold(component(g));
    const wanted = owners.mask.bit(g.pieces.ownerOf(what)).select(what, -1);
    return (type) => g.pieces.holding("what", type, wanted);
  }
  const names = components ?? (component === undefined ? [] : [component]);
  const kinds = g.equipment.pieces.filter(
    (kind) => kind.index > 0 && (names.length === 0 || names.includes(kind.baseName)),
  );
  const strays = g.use(Strays);
  const hasNeutral = by.role ? by.role === "All" || by.role === "Neutral" : owners.mask.and(1).constant !== 0;
  const plain = withoutStrays(g, by, names, kinds, owners);
  if (!hasNeutral || !strays.misleads(kinds)) return plain;
  const owned = withoutStrays(g, by, names, kinds, { mask: owners.mask.and(~1) });
  const listed = () =>
    g.regions.build((found) => {
      found.addAll(owned(g.board.use));
      for (const { index, owner } of kinds)
        ir.when(owner === 0 && owners.mask.and(1), () => found.addAll(strays.listed(index)));
    });
  return (type) => (type === g.board.use ? listed() : plain(type));
}

function withoutStrays(
  g: Scope,
  by: Occupied["by"],
  names: readonly string[],
  kinds: readonly PieceKind[],
  owners: Owners,
): (type: SiteUse) => Region {
  const withGhosts = (sites: Region) => sites.union(g.use(Ghosts).sites(kinds, owners.mask));
  if (names.length === 0) return (type) => withGhosts(ownedBy(g, type, owners));
  const isSide = !owners.only && !["All", "Enemy", "NonMover"].includes(by.role ?? "");
  const bug = "with a piece's name, Ludii takes a side for just the player who has its number";
  if (!(isSide && g.rt.followsBug("quirk/team-pieces", bug)))
    return (type) => withGhosts(holdingKinds(g, type, kinds, owners));
  const one = ownersNamed(g, { number: by.number });
  return (type) => holdingKinds(g, type, kinds, { mask: one.mask.and(owners.mask) });
}

/** Adds the cells that the large pieces on these sites cover. */
function withFootprints(g: Scope, anchors: Region): Region {
  return g.regions.build((covered) => {
    covered.addAll(anchors);
    anchors.forEach((site) => {
      const place = g.pieces.at("Cell", site);
      g.use(Footprints)
        .cells(place.what(), site, place.get("state"))
        .forEach((cell) => covered.add(cell));
    });
  });
}

/** Those of some sites whose top piece belongs to one of the `owners`, whom the rules name as `by`. */
export const toppedBy = overridable((g: Scope, type: SiteUse, sites: Region, _by: Who, owners: Owners) =>
  sites.filter((site) => owners.mask.bit(g.pieces.at(type, site).who())),
);

export const sitesOccupied = ludeme({
  name: "sites Occupied",
  returns: t.region,
  doc: "The sites that hold a player's pieces, perhaps only in one `container` or of certain kinds. Hands count as cells. A stack must have the player on `top`, unless that is False.",
  params: OCCUPIED,
  atMostOne: [["component", "components"]],
  examples: [
    { lud: "(sites Occupied by:Enemy)", given: TWO_DISCS, gives: "{5}" },
    { lud: '(sites Occupied by:P1 component:"Disc" top:False)', given: TOWER, gives: "{5}" },
  ],
  lower(g, a) {
    const { use, boardSites, allSites } = g.equipment;
    const { on: type = use, container } = a;
    const which =
      typeof container === "string" ? containerNamed(g, container, a.by) : container && ir.hold(container(g));
    const owners = ownersNamed(g, a.by);
    const held = heldSites(g, a, owners);
    const anywhere = () => {
      if (type !== "Cell") return onBoard(g, type, held(type));
      return use === "Cell" ? held(use) : held(type).union(held(use).intersection(g.regions.run(boardSites, allSites)));
    };
    const within = (index: Expr) =>
      g.regions
        .choose(
          index,
          () => held(use),
          () => held(type),
        )
        .intersection(containerSites(g, index, use));
    const sites = which ? within(which) : anywhere();
    if (which && g.pieces.covering)
      return g.regions.choose(
        which,
        () => sites,
        () => withFootprints(g, sites),
      );
    if (!a.top || !g.pieces.stacked || a.by.role === "All") return sites;
    return toppedBy(g, type, sites, a.by, owners);
  },
});
