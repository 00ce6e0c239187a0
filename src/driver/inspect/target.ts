/** A move that someone asks about. It need not be legal, so it is read from its text alone. */
import { type Game, type Move, splitNotation, stemOf } from "../../engine/index.js";
import type { Site } from "../../manifest/index.js";

export interface Target {
  readonly from?: Site;
  readonly to?: Site;
  /** Whether only a site is named, which stands for putting a piece there, or moving the one that is there. */
  readonly isBare?: boolean;
  /** What is written in the place of a site, and is none. */
  readonly unknown?: string;
  fits(move: Move): boolean;
}

const LONGEST_PAIR = 40;

const loose = (text: string) => text.toLowerCase().replace(/[\s\-–>]/g, "");

export function targetOf(game: Game, typed: string): Target {
  const stem = splitNotation(typed).stem.trim();
  const all = game.sites.slots().map(([site]) => site);
  // Letter case may be all that tells a vertex C3 from the cell c3.
  const siteOf = (label: string) =>
    all.find((site) => site.label === label) ?? all.find((site) => loose(site.label) === loose(label));
  const text = loose(stem);
  const isWritten = (move: Move) => loose(stemOf(move)) === text;
  const is = (site: Site | undefined, wanted: Site) => site?.label === wanted.label;

  const bare = siteOf(stem);
  if (bare) {
    const fits = ({ from, to }: Move) => is(from, bare) || (is(to, bare) && (!from || from.type === "Hand"));
    return { to: bare, isBare: true, fits };
  }
  const joined = stem.replace(/[\s\-–>]/g, "").slice(0, LONGEST_PAIR);
  for (let cut = 1; cut < joined.length; cut++) {
    const [from, to] = [siteOf(joined.slice(0, cut)), siteOf(joined.slice(cut))];
    if (from && to) return { from, to, fits: (move) => is(move.from, from) && is(move.to, to) };
  }
  const named = /^(?:.*@(.+)|x(.+)|(.+)=.+|([^:]+?)[-–>]+([^:]+))$/i.exec(stem)?.slice(1).filter(Boolean) ?? [];
  const unknown = named.find((label) => !siteOf(label));
  return { to: unknown ? undefined : siteOf(named[0] ?? ""), unknown, fits: isWritten };
}
