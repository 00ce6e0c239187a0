/** Attack tables in reverse: a search for a threat asks only the pieces that the geometry lets reach its target. */
import type { Expr } from "../../ir/index.js";
import type { MovesCode, Region, Scope } from "../../runtime/index.js";
import { SMALL_BOARD } from "../../runtime/index.js";
import { directionsOf, facingsOf, journeysOf, reachOf } from "./journeys.js";

/** The sites from which the board's shape lets a piece's rule reach a target, or undefined if that is not known. */
export function approachesOf(g: Scope, rule: MovesCode, target: Expr): Region | undefined {
  const { board, regions } = g;
  const count = board.count(board.use);
  const journeys = count <= SMALL_BOARD ? journeysOf(g, rule) : undefined;
  if (!journeys || journeys.some(({ from, walks }) => walks && from?.site)) return undefined;
  const shapes = journeys.map((journey) => ({
    walks: journey.walks,
    directions: journey.walks ? [] : directionsOf(g, journey, facingsOf(g)).names,
    most: journey.kind === "step" ? 1 : reachOf(g, journey),
  }));
  const endsFrom = (site: number, { walks, directions, most }: (typeof shapes)[number]) =>
    walks
      ? [true, false].flatMap((turns) => board.topology.walkEnds(board.use, site, walks, turns))
      : [
          ...directions.flatMap((direction) => board.topology.steps(board.use, site, direction)),
          ...board.radialsFrom(board.use, site, directions, { most }).flatMap((radial) => radial.slice(1)),
        ];
  const name = `approaches ${JSON.stringify(shapes)}`;
  const origins = g.rt.memo(name, () => {
    const lists = Array.from({ length: count }, (): number[] => []);
    for (const shape of shapes)
      for (let site = 0; site < count; site++) for (const end of endsFrom(site, shape)) lists[end].push(site);
    return lists;
  });
  return regions.lookup(name, count, (site) => origins[site], target);
}
