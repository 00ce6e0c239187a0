import type { Use } from "../declaration.js";
import { sow } from "./sow.js";

/** See `GameRules`. A sowing that follows from another, as in a relay, is no part of the choice. */
export function sownTracks(game: Use): Record<number, string> {
  const byShape: Record<number, string> = {};
  const visit = ({ ludeme, args, children, shape }: Use): unknown[] => {
    const within = children.flatMap(visit);
    const tracks = ludeme === sow ? [args.track] : [...new Set(within)];
    if (tracks.length === 1 && typeof tracks[0] === "string") byShape[shape] = tracks[0];
    return tracks;
  };
  visit(game);
  return byShape;
}
