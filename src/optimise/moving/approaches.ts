/** Attack tables in reverse: a search for a threat asks only the pieces that the geometry lets reach its target. */
import type { AbsoluteDirection, WalkStep } from "../../board/index.js";
import type { Expr } from "../../ir/index.js";
import { argsOf, doLudeme, forEachDirection, forEachValue, fromTo } from "../../ludemes/index.js";
import type { MovesCode, Region, Scope } from "../../runtime/index.js";
import { SMALL_BOARD } from "../../runtime/index.js";
import { alternativesOf, directionsOf, facingsOf, isRegister, journeyOf, reachOf, upperBound } from "./journeys.js";

/** One stretch of a piece's way: a walk, or up to `most` steps in a straight line. */
interface Leg {
  readonly walks?: readonly (readonly WalkStep[])[];
  readonly directions: readonly AbsoluteDirection[];
  readonly most: number;
}

/** The legs that lead from `(from)` to some site. */
type Route = readonly Leg[];

/** The routes to where the moves of a rule can end, if they are known. `here` is the one to `(to)`. */
function routesOf(g: Scope, rule: MovesCode, here?: Route): Route[] | undefined {
  const { use, topology } = g.board;
  const journey = journeyOf(g, rule);
  if (journey?.walks) return [[{ walks: journey.walks, directions: [], most: 1 }]];
  if (journey) {
    const most = journey.kind === "step" ? 1 : reachOf(g, journey);
    return [[{ directions: directionsOf(g, journey, facingsOf(g)).names, most }]];
  }

  const transfer = argsOf(rule, ...fromTo);
  if (transfer) return here && !g.pieces.hasLarge && isRegister(g, transfer.to.site, "to") ? [here] : undefined;

  const loop = argsOf(rule, forEachDirection);
  if (loop) {
    const { from, between, body } = loop;
    const start = !from || isRegister(g, from.site, "from") ? [] : isRegister(g, from.site, "to") ? here : undefined;
    const inner = body.moves ?? body.to?.apply?.effect;
    if (!start || !inner || (from?.type ?? use) !== use) return undefined;
    const { names } = directionsOf(g, loop, [...facingsOf(g), ...topology.supported(use, "All")]);
    const most = upperBound(g, (scope) => between?.range?.(scope).max, 1);
    return routesOf(g, inner, [...start, { directions: names, most: Math.max(1, most) }]);
  }

  const repeated = argsOf(rule, forEachValue[0]) ?? argsOf(rule, forEachValue[1]);
  if (repeated) return routesOf(g, repeated.moves, here);

  const filtered = argsOf(rule, doLudeme);
  const rules = filtered && !filtered.next ? [filtered.first] : alternativesOf(rule);
  const parts = rules?.map((one) => routesOf(g, one, here));
  return parts?.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function endsOf({ board }: Scope, site: number, { walks, directions, most }: Leg): number[] {
  const { topology, use } = board;
  if (walks) return [true, false].flatMap((turns) => topology.walkEnds(use, site, walks, turns));
  return [
    ...directions.flatMap((direction) => topology.steps(use, site, direction)),
    ...board.radialsFrom(use, site, directions, { most }).flatMap((radial) => radial.slice(1)),
  ];
}

/** The sites from which the board's shape lets a piece's rule reach a target, or undefined if that is not known. */
export function approachesOf(g: Scope, rule: MovesCode, target: Expr): Region | undefined {
  const count = g.board.count(g.board.use);
  const routes = count <= SMALL_BOARD ? routesOf(g, rule) : undefined;
  if (!routes) return undefined;
  const name = `approaches ${JSON.stringify(routes)}`;
  const origins = g.rt.memo(name, () => {
    const lists = Array.from({ length: count }, (): number[] => []);
    const follow = (sites: number[], leg: Leg) => [...new Set(sites)].flatMap((site) => endsOf(g, site, leg));
    for (const route of routes)
      for (let site = 0; site < count; site++) for (const end of route.reduce(follow, [site])) lists[end].push(site);
    return lists;
  });
  return g.regions.lookup(name, count, (site) => origins[site], target);
}
