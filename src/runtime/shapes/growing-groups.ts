/**
 * Union-find over each player's pieces, for games in which pieces mostly just arrive. It lies outside the state and
 * checks itself against the position at each use, so no action keeps it up and nothing copies it.
 */
import { type Expr, ir, type Table } from "../../ir/index.js";
import { SiteSet } from "../sets/regions.js";
import type { Links } from "./flood.js";

/** Starting afresh costs more than one flood, so it waits for this many uses in a row at which no piece had left. */
const PATIENCE = 2;

/**
 * The union of `marks` over the group at `site`, whose piece belongs to `owner`; or -1 if pieces have lately left, and
 * the caller must flood. `marks` holds a mask for each owner and site, and `name` must tell it from all others.
 */
export function marksOfGroup(links: Links, name: string, marks: Table, owner: Expr, site: Expr): Expr {
  const { g, type, count } = links;
  const { rt, regions } = g;
  const func = rt.func(`groups ${type} ${links.fixed} ${name}`, { params: 2, result: "i32" }, (who, asked) => {
    const stride = 2 * regions.bytes + 8 + 8 * count;
    const base = ir.pin(who.mul(stride).add(rt.module.data(new Uint8Array(stride * (g.equipment.players + 2)))));
    const previous = new SiteSet(regions, base, count);
    const joined = new SiteSet(regions, base.add(regions.bytes), count);
    const streak = 2 * regions.bytes;
    const [parent, mask] = [streak + 8, streak + 12];
    const node = (one: Expr) => base.add(one.shl(3));

    const rootOf = (one: Expr): Expr => {
      const at = ir.variable(ir.load("i32", node(one), parent));
      ir.loop((loop) => {
        const above = ir.load("i32", node(at), parent);
        ir.when(above.eq(at), loop.break);
        at.set(above);
      });
      ir.store("i32", node(one), at, parent);
      return ir.hold(at);
    };
    // The root of the first neighbour stays a root, which keeps the trees flat.
    const join = (newcomer: Expr) => {
      const root = ir.variable(newcomer);
      const all = ir.variable(marks.at(who.mul(count).add(newcomer)));
      links
        .around(newcomer)
        .intersection(joined.region)
        .forEach((neighbour) => {
          const other = rootOf(neighbour);
          root.set(root.eq(newcomer).select(other, root));
          all.set(all.or(ir.load("i32", node(other), mask)));
          ir.store("i32", node(other), root, parent);
        });
      ir.store("i32", node(newcomer), root, parent);
      ir.store("i32", node(root), all, mask);
      joined.add(newcomer);
    };

    const pieces = g.pieces.holding("who", type, who).intersection(links.sites);
    const uses = previous.region
      .difference(pieces)
      .isEmpty()
      .select(ir.load("i32", base, streak).add(1).atMost(PATIENCE), 0);
    ir.store("i32", base, uses, streak);
    previous.assign(pieces);
    return ir.choose(
      uses.lt(PATIENCE),
      () => {
        joined.clear();
        return -1;
      },
      () => {
        pieces.difference(joined.region).forEach(join);
        return ir.load("i32", node(rootOf(asked)), mask);
      },
    );
  });
  return ir.call(func, owner, site);
}
