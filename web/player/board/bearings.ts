/** Finding one's way about a board without a pointer, or without sight. */
import type { Drawing, Place } from "../../../src/render/index.js";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CYCLING: Readonly<Record<string, number>> = { PageDown: 1, PageUp: -1, n: 1, p: -1 };

/** Where a key leads from a place. Undefined for a key that has no meaning on the board. */
export function stepBy(
  key: string,
  from: Place,
  places: readonly Place[],
  live: ReadonlySet<string>,
): Place | undefined {
  if (key in CYCLING) {
    const round = places.filter((place) => place === from || live.has(place.site.label));
    return round.at((round.indexOf(from) + CYCLING[key]) % round.length);
  }
  if (!(key in ARROWS)) return undefined;
  const [dx, dy] = ARROWS[key];
  let [best, least] = [from, Number.POSITIVE_INFINITY];
  for (const place of places) {
    const [x, y] = [place.x - from.x, place.y - from.y];
    const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    if (ahead > 1 && ahead + 3 * aside < least) [best, least] = [place, ahead + 3 * aside];
  }
  return best;
}

/** What each site holds, in words, with a stack from its top down. */
export function contentsOf({ pieces, notes }: Drawing): Map<string, string> {
  const contents = new Map(Object.entries(notes));
  for (const { site, description } of pieces)
    contents.set(site, contents.has(site) ? `${description}, ${contents.get(site)}` : description);
  return contents;
}
