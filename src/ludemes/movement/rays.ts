/** Trying one place on one of the radials from a site, in place of walking along them all. */
import { type Expr, ir, type Row, Table } from "../../ir/index.js";
import type { Directions, Reach } from "../../runtime/board.js";
import type { Probe } from "../../runtime/moves/probe.js";
import type { Scope } from "../../runtime/scope.js";
import { listOf } from "../../runtime/sets/int-list.js";
import type { Start } from "./common.js";
import type { Prospects } from "./prospects.js";

const MOST_RAYS = 50_000;
const MOST_MASK_BYTES = 1 << 18;

/** A radial, cut off after the site to try. */
export interface Ray {
  readonly radial: Row;
  readonly distance: Expr;
  /** Whether the sites before its end are known to be in `passable`. */
  readonly isClear: boolean;
}

function rayTables({ rt, board }: Scope, { type }: Start, { cases }: Directions, { least = 1, most }: Reach) {
  return rt.memo(`rays ${type} ${cases.join(";")} ${least} ${most}`, () => {
    const [firsts, starts, distances, sites]: number[][] = [[], [], [], []];
    let widest = 0;
    for (const directions of cases)
      for (let site = 0; site < board.count(type); site++) {
        firsts.push(starts.length);
        for (const radial of board.radialsFrom(type, site, directions, { least, most })) {
          for (let distance = least; distance < radial.length; distance++) {
            starts.push(sites.length);
            distances.push(distance);
          }
          for (const one of radial) sites.push(one);
        }
        widest = Math.max(widest, starts.length - firsts[firsts.length - 1]);
        if (starts.length > MOST_RAYS) return undefined;
      }
    firsts.push(starts.length);
    const passed = (ray: number) => sites.slice(starts[ray] + 1, starts[ray] + distances[ray]);
    const ends = starts.map((start, ray) => sites[start + distances[ray]]);
    const tables = Object.entries({ firsts, starts, distances, sites, ends }).map(([name, all]) => [
      name,
      new Table(all, 0),
    ]);
    const named = Object.fromEntries(tables) as Record<"firsts" | "starts" | "distances" | "sites" | "ends", Table>;
    return {
      ...named,
      widest,
      passed,
      count: starts.length,
      name: `passed ${type} ${cases.join(";")} ${least} ${most}`,
    };
  });
}

/** Gives each place within `reach` a ticket. Those that end outside `ending`, or pass outside `passable`, are blanks. */
export function probeRays(
  g: Scope,
  probe: Probe,
  start: Start,
  directions: Directions,
  { passable, ending, ...reach }: Reach & { readonly passable?: Prospects; readonly ending?: Prospects },
  body: (ray: Ray) => void,
): void {
  const tables = rayTables(g, start, directions, reach);
  if (!tables) return probe.refuse();
  if (tables.count === 0) return;
  const entry = directions.which.mul(g.board.count(start.type)).add(start.site);
  const first = ir.pin(tables.firsts.at(entry));
  probe.among(tables.firsts.at(entry.add(1)).sub(first).within(0, tables.widest), (place) => {
    const ray = first.add(place).within(0, tables.count - 1);
    const isOwnType = start.type === g.board.use;
    const masked = isOwnType && tables.count * g.regions.bytes <= MOST_MASK_BYTES ? passable : undefined;
    const isOpen =
      masked && g.regions.lookup(tables.name, tables.count, tables.passed, ray).difference(masked.sites()).isEmpty();
    const mayEnd = isOwnType ? ending?.sites().has(tables.ends.at(ray)) : undefined;
    ir.when((isOpen ?? ir.int(true)).and(mayEnd ?? 1), () => {
      const [origin, distance] = [ir.pin(tables.starts.at(ray)), ir.pin(tables.distances.at(ray))];
      const radial = listOf(distance.add(1), (step) => tables.sites.at(origin.add(step)));
      body({ radial, distance, isClear: masked !== undefined });
    });
  });
}
