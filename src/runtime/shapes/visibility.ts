/** What can be seen from above on a board where balls rest on other balls. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import { fixedDirections } from "../board.js";
import type { Scope } from "../scope.js";

/** Whether a piece lies straight above a site. */
export function isCovered(g: Scope, type: SiteUse, site: Expr): Expr {
  const { topology } = g.board;
  const above = g.board.lists("straight above", type, (below) => {
    const { x, y } = topology.position(type, below);
    const later = Array.from({ length: topology.count(type) - below - 1 }, (_, i) => below + 1 + i);
    return later.filter((other) => topology.position(type, other).x === x && topology.position(type, other).y === y);
  });
  return ir.search(false, (answer) =>
    above.get(site).forEach((other) => ir.when(g.pieces.at(type, other).what(), () => answer(true))),
  );
}

/** How many sites rest on both of two sites, and how many of those hold a piece. */
export function bridges(g: Scope, type: SiteUse, first: Expr, second: Expr): { sites: Expr; filled: Expr } {
  const resting = (site: Expr) => g.board.steps(type, site, fixedDirections("Upward"));
  const [sites, filled] = [ir.variable(0), ir.variable(0)];
  resting(first).forEach((one) =>
    resting(second).forEach((other) =>
      ir.when(one.eq(other), () => {
        sites.increment();
        filled.increment(g.pieces.at(type, one).what().ne(0));
      }),
    ),
  );
  return { sites: ir.hold(sites), filled: ir.hold(filled) };
}

/** Whether a step to `site` can be seen: nothing covers it, and no two pieces lie across the step. */
export const isStepVisible = (g: Scope, type: SiteUse, member: Expr, site: Expr): Expr =>
  ir.all(isCovered(g, type, site).not(), () => bridges(g, type, member, site).filled.lt(2));
