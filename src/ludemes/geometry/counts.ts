/** How large the board is, and how many neighbours a site has. */
import type { Relation, SiteUse, Topology } from "../../board/index.js";
import { ir } from "../../ir/index.js";
import { LastMove } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

const type = opt(t.siteType);

type Size = (topology: Topology, type: SiteUse) => number;
const SIZES: readonly (readonly [name: string, gives: string, size: Size, feature?: SiteUse])[] = [
  ["Rows", "4", (board, of) => board.rows(of).length],
  ["Columns", "4", (board, of) => board.columns(of).length],
  ["Cells", "16", (board) => board.count("Cell")],
  ["Vertices", "25", (board) => board.count("Vertex"), "Vertex"],
  ["Edges", "40", (board) => board.count("Edge"), "Edge"],
];

export const boardSizes = SIZES.map(([name, gives, size, feature]) =>
  ludeme({
    name: `count ${name}`,
    returns: t.int,
    doc: `How many ${name.toLowerCase()} the board has.`,
    params: { type },
    features: feature ? [feature] : [],
    examples: [{ lud: `(count ${name})`, gives }],
    lower: (g, a) => ir.int(size(g.board.topology, a.type ?? g.board.use)),
  }),
);

export const countPhases = ludeme({
  name: "count Phases",
  returns: t.int,
  doc: "How many phases the rules have. Rules that declare none have one.",
  params: { type },
  examples: [{ lud: "(count Phases)", gives: "1" }],
  lower: (g) => ir.int(g.rt.rules.phases.length),
});

/** An edge counts all the edges at its two ends, so itself twice. */
function degree(topology: Topology, of: SiteUse, site: number, relation: Relation): number {
  if (of !== "Edge") return new Set(topology.neighbours(of, site, relation)).size;
  if (relation === "Diagonal" || relation === "OffDiagonal") return 0;
  return topology
    .incident("Edge", site, "Vertex")
    .reduce((sum, end) => sum + topology.incident("Vertex", end, "Edge").length, 0);
}

const NEIGHBOURS = [
  ["Adjacent", "Adjacent", "adjacent sites", "3"],
  ["Neighbours", "All", "neighbours of any kind", "3"],
  ["Orthogonal", "Orthogonal", "orthogonal neighbours", "2"],
  ["Diagonal", "Diagonal", "diagonal neighbours", "1"],
  ["Off", "OffDiagonal", "off-diagonal neighbours", "0"],
] as const;

export const neighbourCounts = NEIGHBOURS.map(([name, relation, phrase, gives]) =>
  ludeme({
    name: `count ${name}`,
    returns: t.int,
    doc: `How many ${phrase} a site has, empty or not: the one given by \`at\`, the first one \`in\` a region, or the end of the last move.`,
    params: { type, in: opt(named(t.region)), at: opt(named(t.int)), name: opt(t.string) },
    atMostOne: [["in", "at", "name"]],
    examples: [{ lud: `(count ${name} at:0)`, gives }],
    lower(g, { type = g.board.use, ...a }) {
      const site = a.in?.(g).nth(0) ?? a.at?.(g) ?? g.use(LastMove).to.get();
      return g.board
        .table(`degree ${relation}`, type, (one) => degree(g.board.topology, type, one, relation))
        .get(site);
    },
  }),
);
