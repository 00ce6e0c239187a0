/** The directions from one site to another on a large board, where a table of all pairs would be quadratic. */
import type { Facing, SiteUse, Topology } from "../board/index.js";
import { type Int, ir, Table } from "../ir/index.js";
import type { Cases } from "./cases.js";
import type { Scope } from "./scope.js";

/** A trie of the lists of directions that some pair of sites has. `next` has a row for each, and a column for each of `among`. */
function trieOf(topology: Topology, type: SiteUse, among: readonly Facing[]) {
  const count = topology.count(type);
  const cases: Facing[][] = [[]];
  const next = among.map(() => 0);
  const [nodes, seenFrom] = [new Int32Array(count), new Int32Array(count).fill(-1)];
  const extended = (node: number, column: number) => {
    const edge = node * among.length + column;
    if (next[edge] === 0) {
      next[edge] = cases.push([...cases[node], among[column]]) - 1;
      next.push(...among.map(() => 0));
    }
    return next[edge];
  };
  for (let from = 0; from < count; from++)
    for (const [column, direction] of among.entries())
      for (const { sites, start, length } of topology.runs(type, from, direction)) {
        const alone = extended(0, column);
        for (let place = start + 1; place < start + length; place++) {
          const to = sites[place];
          nodes[to] = seenFrom[to] === from ? extended(nodes[to], column) : alone;
          seenFrom[to] = from;
        }
      }
  return { cases, next: new Table(next, 0) };
}

/** Walks the radials of `from` in play, and steps through the trie each time that it meets `to`. */
export function seekAlongRadials(
  g: Scope,
  type: SiteUse,
  from: Int,
  to: Int,
  among: readonly Facing[],
): Cases<Facing[]> {
  const { cases, next } = g.rt.memo(`directions trie ${type} ${among}`, () => trieOf(g.board.topology, type, among));
  const [origin, target] = [ir.hold(from), ir.hold(to)];
  const node = ir.variable(0);
  const singles = among.map((direction) => [direction]);
  ir.range(0, among.length, (column) =>
    g.board.forEachRadial(type, origin, { cases: singles, which: column }, (radial) =>
      ir.range(1, radial.length, (place) =>
        ir.when(radial.at(place).eq(target), () => node.set(next.at(node.mul(among.length).add(column)))),
      ),
    ),
  );
  return { cases, which: ir.hold(node).within(0, cases.length - 1) };
}
