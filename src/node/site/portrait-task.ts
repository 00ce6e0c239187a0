/** Draws a game's first position. It runs in a thread. */
import { deflateSync } from "node:zlib";
import type { Game } from "../../engine/index.js";
import { drawMatch, toSvg } from "../../render/index.js";

/** The drawings are deflated and in base 64, or else the cache of a large collection would take long to read. */
export interface PackedPortrait {
  readonly players: number;
  readonly board: string;
  readonly thumbnail: string;
}

export function compute(game: Game): PackedPortrait {
  const match = game.start({ seed: 1 });
  const packed = (thumbnail: boolean) => deflateSync(toSvg(drawMatch(match, { thumbnail }))).toString("base64");
  return { players: game.players, board: packed(false), thumbnail: packed(true) };
}
