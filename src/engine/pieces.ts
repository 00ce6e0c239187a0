/** What stands on the sites, as plain values. */
import type { Site } from "../manifest/index.js";
import type { Game } from "./game.js";
import type { State } from "./state.js";

export interface PlacedPiece {
  readonly site: Site;
  readonly piece: string;
  readonly count: number;
  readonly state: number;
  readonly rotation: number;
  readonly value: number;
}

export function piecesIn({ manifest, equipment, sites }: Game, state: State): PlacedPiece[] {
  const { stacked, counted, fields, amount } = manifest.pieces;
  const found: PlacedPiece[] = [];
  for (const [site, slot] of sites.slots()) {
    for (let level = 0; level < (stacked ? state.get(amount, slot) : 1); level++) {
      const what = state.get(fields.what, slot, level);
      const count = what > 0 && counted ? state.get(amount, slot) : 1;
      if (what === 0 || count === 0) continue;
      const trait = (name: "state" | "rotation" | "value") => state.get(fields[name], slot, level);
      found.push({
        site,
        piece: equipment.pieces[what].name,
        count,
        state: trait("state"),
        rotation: trait("rotation"),
        value: trait("value"),
      });
    }
  }
  return found;
}
