/** The way that a piece takes between two sites of the board, one step at a time. */
import type { SiteUse } from "../../board/index.js";
import type { Game } from "../../engine/index.js";
import type { Site } from "../../manifest/index.js";

/** In widths of a cell. */
const TOLERANCE = 0.02;

export class Routes {
  private readonly known = new Map<string, readonly Site[]>();

  constructor(private readonly game: Game) {}

  /** Both ends included: along the mover's track if both are on one, and otherwise over the sites in a straight line. */
  between(from: Site, to: Site, mover: number): readonly Site[] {
    const { type } = from;
    if (type === "Hand" || type !== to.type) return [];
    const key = `${mover} ${from.label} ${to.label}`;
    let route = this.known.get(key);
    if (!route) {
      const indices = this.alongTrack(type, from.index, to.index, mover) ?? this.straight(type, from.index, to.index);
      route = indices.map((index) => this.game.sites.get(type, index));
      this.known.set(key, route);
    }
    return route;
  }

  private alongTrack(type: SiteUse, from: number, to: number, mover: number): number[] | undefined {
    const { tracks, use, boardSites, players } = this.game.equipment;
    let shortest: number[] | undefined;
    for (const { owner, looped, elements } of type === use ? tracks : []) {
      if (owner !== mover && owner >= 1 && owner <= players) continue;
      const once = elements.map(({ site }) => site).filter((site) => site >= 0 && site < boardSites);
      const sites = looped ? [...once, ...once] : once;
      for (let start = sites.indexOf(from); start >= 0; start = sites.indexOf(from, start + 1)) {
        const end = sites.indexOf(to, start + 1);
        if (end > 0 && (!shortest || end - start + 1 < shortest.length)) shortest = sites.slice(start, end + 1);
      }
    }
    return shortest;
  }

  private straight(type: SiteUse, from: number, to: number): number[] {
    const { topology } = this.game.equipment;
    const [a, b] = [topology.position(type, from), topology.position(type, to)];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const passed: [along: number, site: number][] = [];
    for (let site = 0; site < topology.count(type) && length > 0; site++) {
      const { x, y } = topology.position(type, site);
      const along = ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / length;
      const aside = ((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / length;
      if (Math.abs(aside) < TOLERANCE && along > TOLERANCE && along < length - TOLERANCE) passed.push([along, site]);
    }
    return [from, ...passed.sort(([p], [q]) => p - q).map(([, site]) => site), to];
  }
}
