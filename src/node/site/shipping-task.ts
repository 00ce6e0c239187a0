/** Packs a game, and each of its rulesets, for its pages. It runs in a thread. */
import type { Game } from "../../engine/index.js";
import { LudError, outline } from "../../language/index.js";
import { Compiler, encodeShipped } from "../../session/index.js";
import { textsOf } from "../load.js";
import { type Parcel, stow } from "./parcels.js";

export interface Shipment {
  readonly byDefault: Parcel;
  /** By heading, those that compile. */
  readonly rulesets: readonly (readonly [heading: string, parcel: Parcel])[];
}

/** The game as its page would compile it. `game` has the default options. */
export async function packUnder(game: Game, ruleset?: string): Promise<Uint8Array> {
  // Only compiling again tells the slip for which a game is played as Ludii does.
  if (ruleset === undefined && !game.asLudii) return encodeShipped({ game });
  const { rules: text, subgames } = textsOf(game);
  const setup = { rules: { text, subgames }, choice: { ruleset }, allowsSlips: true };
  return encodeShipped(await new Compiler().gameFor(setup));
}

export async function compute(game: Game): Promise<Shipment> {
  const parcels = new Map<string, Parcel>();
  const parcelOf = async (heading?: string) => {
    const { ruleset, chosen } = outline(textsOf(game).rules, { ruleset: heading, asLudii: true });
    const key = JSON.stringify([game.name, ruleset, chosen]);
    const parcel = parcels.get(key) ?? stow(key, await packUnder(game, heading), heading);
    parcels.set(key, parcel);
    return parcel;
  };
  const byDefault = await parcelOf();
  const rulesets: Shipment["rulesets"][number][] = [];
  for (const { heading } of game.source.rulesets.filter(({ playable }) => playable))
    try {
      rulesets.push([heading, await parcelOf(heading)]);
    } catch (error) {
      // Its page compiles it, and shows the fault.
      if (!(error instanceof LudError)) throw error;
    }
  return { byDefault, rulesets };
}
