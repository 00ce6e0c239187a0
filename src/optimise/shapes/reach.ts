/**
 * Incremental reachability: the pieces of each owner that are joined to one region. While pieces only arrive, each is
 * flooded at most once. The sets lie outside the state, and check themselves against the position at each use.
 */
import { type Expr, ir } from "../../ir/index.js";
import type { Links, Region } from "../../runtime/index.js";
import { SiteSet } from "../../runtime/index.js";
import { spreadWithin } from "./bit-flood.js";
import { neighbourSet } from "./neighbours.js";

/** `site` holds a piece of `owner`, most likely the newest. `name` must tell `origin` from all others. */
export function joinedTo(links: Links, name: string, origin: (owner: Expr) => Region, owner: Expr, site: Expr): Region {
  const { g, type, count } = links;
  const { rt, regions } = g;
  const key = `${type} ${links.fixed} ${name}`;
  const start = rt.memo(`room for reach ${key}`, () =>
    rt.module.data(new Uint8Array(2 * regions.bytes * (g.equipment.players + 2))),
  );
  const partsOf = (who: Expr) => {
    const base = ir.pin(who.mul(2 * regions.bytes).add(start));
    return {
      known: new SiteSet(regions, base, count),
      joined: new SiteSet(regions, base.add(regions.bytes), count),
      pieces: g.pieces.holding("who", type, who).intersection(links.sites),
    };
  };
  /** Floods from a site, or with -1 starts afresh. */
  const extend = rt.func(`reach ${key}`, { params: 2 }, (given, from) => {
    const who = given.within(0, g.equipment.players + 1);
    const { joined, pieces } = partsOf(who);
    ir.when(from.lt(0), () => joined.clear());
    const seeds = regions.choose(
      from.lt(0),
      () => origin(who),
      () => neighbourSet(links, from.within(0, count - 1)),
    );
    const open = pieces.difference(joined.region);
    const found = spreadWithin(links, seeds.intersection(open), open);
    for (const [i, word] of found.entries()) ir.store("i64", joined.address, joined.region.word(i).or(word), 8 * i);
  });

  const { known, joined, pieces } = partsOf(owner);
  const newcomer = regions.single(site);
  const isOnlyChange = ir.pin(pieces.equals(known.region.toggled(newcomer)));
  ir.when(
    isOnlyChange,
    () => {
      const near = neighbourSet(links, site);
      const touches = ir.pin(
        near.intersection(joined.region).union(origin(owner).intersection(newcomer)).isEmpty().not(),
      );
      const leadsOn = ir.pin(near.intersection(pieces).difference(joined.region).isEmpty().not());
      joined.addIf(site, touches);
      ir.when(touches.and(leadsOn), () => ir.call(extend, owner, site));
    },
    () => ir.unless(pieces.equals(known.region), () => ir.call(extend, owner, -1)),
  );
  known.assign(pieces);
  return joined.region;
}
