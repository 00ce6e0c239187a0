/** What lies on one site, as a player sees it. */
import { ON_NUMBERS, reportOf, type Site, stemsOf, UNSEEN } from "../../manifest/index.js";
import type { Game } from "../game.js";
import type { State } from "../state.js";
import type { SeenPiece } from "../views/sight.js";

/** Bottom first. Without stacks it has one entry at most. */
export type Pile = readonly SeenPiece[];

/** A number that is no player's, and from which nothing can be hidden. */
export const ALL_SEEING = 30;

export function pileAt({ sight, manifest, equipment }: Game, state: State, player: number, site: Site): Pile {
  return sight.glimpses(state, player, sight.slotOf(site)).flatMap((glimpse) => {
    const { count, isTold } = reportOf(ON_NUMBERS, glimpse, manifest.pieces.counted);
    const { what, ...parts } = { ...glimpse, count };
    if (!isTold || what === 0) return [];
    const piece = parts.owner === UNSEEN ? stemsOf(equipment)[what] : equipment.pieces[what]?.name;
    return {
      site,
      ...(piece && { piece }),
      ...Object.fromEntries(Object.entries(parts).filter(([, n]) => n !== UNSEEN)),
    };
  });
}

const bySlot = new WeakMap<Game, ReadonlyMap<number, Site>>();

/** The sites that can hold pieces. */
export function sitesBySlot(game: Game): ReadonlyMap<number, Site> {
  const sites = bySlot.get(game) ?? new Map(game.sites.slots().map(([site, slot]) => [slot, site]));
  bySlot.set(game, sites);
  return sites;
}
