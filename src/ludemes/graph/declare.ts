import type { Draft, Point, SiteUse } from "../../board/index.js";
import { finish, point } from "../../board/index.js";
import { Fault, located } from "../../language/index.js";
import { type Description, type Ludeme, staticLudeme } from "../declaration.js";
import { type Args, list, mapped, type Params } from "../signature.js";
import { graph, measure } from "./types.js";

/** Declares a generator or an operator. Its work waits until a board asks, and its faults point back at it. */
export function graphLudeme<const P extends Params>(
  spec: Description<P> & { draft(args: Args<P>, use: SiteUse, asLudii: boolean): Draft },
): Ludeme {
  return staticLudeme({
    ...spec,
    returns: graph,
    build(args, { form, asLudii }) {
      const draft = (use: SiteUse) => located(form, () => spec.draft(args, use, asLudii));
      return Object.assign((use: SiteUse) => located(form, () => finish(draft(use), use)), { draft });
    },
  });
}

export function toPoint(coordinates: readonly number[]): Point {
  if (coordinates.length < 2) {
    throw new Fault("bad-board", `A point needs an x and a y, but this one is {${coordinates.join(" ")}}.`);
  }
  return point(coordinates[0], coordinates[1], coordinates[2]);
}

/** `{{x y} {x y z} …}` */
export const points = list(mapped(list(measure), toPoint));

/** The result of an example, given as its numbers of cells, vertices and edges. */
export function example(lud: string, cells: number, vertices: number, edges: number) {
  return { lud, gives: `${cells} cells, ${vertices} vertices, ${edges} edges` };
}
