/** Between a site's number and its place on the board. */
import { ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import { ludeme } from "../code.js";
import { list, named, opt, type Params } from "../signature.js";
import { phaseInPlay } from "../start/facts.js";
import * as t from "../types.js";

const type = opt(t.siteType);
const of = named(t.int);

function measure(name: "row" | "column" | "layer" | "phase", doc: string, gives: string) {
  const params = (name === "layer" ? { of, type } : { type, of }) satisfies Params;
  return ludeme({
    name,
    returns: t.int,
    doc: `${doc} It is -1 off the board.`,
    params,
    features: name === "layer" ? ["layers"] : [],
    examples: [{ lud: `(${name} of:6)`, gives }],
    lower(g, { type = g.board.use, of: site }) {
      if (name === "phase" && g.rt.has("set Phase")) return phaseInPlay(g, type, site(g));
      return g.board.table(name, type, (one) => g.board.topology[name](type, one)).get(site(g));
    },
  });
}

export const measures = [
  measure("row", "The row of a site, counted from 0 at the bottom.", "1"),
  measure("column", "The column of a site, counted from 0 at the left.", "2"),
  measure("layer", "The layer of a site, counted from 0 at the base.", "0"),
  measure("phase", "The colour of a site, when the board is coloured so that neighbours differ.", "1"),
];

export const coordByLabel = ludeme({
  name: "coord",
  returns: t.int,
  doc: "The site with this label.",
  params: { type, label: t.string },
  examples: [{ lud: '(coord "C2")', gives: "6" }],
  lower: (g, a) => ir.int(g.board.topology.siteAt(a.type ?? g.board.use, a.label) ?? -1),
});

export const coordByRowAndColumn = ludeme({
  name: "coord",
  returns: t.int,
  doc: "The first site in this `row` and `column`, or -1.",
  params: { type, row: named(t.int), column: named(t.int) },
  examples: [{ lud: "(coord row:1 column:2)", gives: "6" }],
  lower(g, { type = g.board.use, ...a }) {
    const { topology } = g.board;
    const [height, width] = [topology.rows(type).length, topology.columns(type).length];
    const grid = g.rt.memo(`grid ${type}`, () => {
      const sites = new Array<number>(height * width).fill(-1);
      for (let site = topology.count(type) - 1; site >= 0; site--) {
        const [row, column] = [topology.row(type, site), topology.column(type, site)];
        if (row >= 0 && column >= 0) sites[row * width + column] = site;
      }
      return new Table(sites);
    });
    const row = ir.hold(a.row(g));
    const column = ir.hold(a.column(g));
    return grid.get(row.below(height).and(column.below(width)).select(row.mul(width).add(column), -1));
  },
});

export const sitesByLabel = ludeme({
  name: "sites",
  returns: t.region,
  doc: "The sites with these labels.",
  params: { type, labels: list(t.string) },
  examples: [{ lud: '(sites {"A1" "C2"})', gives: "{0 6}" }],
  lower: (g, a) =>
    g.regions.fixed(a.labels.flatMap((label) => g.board.topology.siteAt(a.type ?? g.board.use, label) ?? [])),
});

export const centrePoint = ludeme({
  name: "centrePoint",
  returns: t.int,
  doc: "The site in the middle of the board; the first, if several are equally near it.",
  params: { type },
  examples: [{ lud: "(centrePoint)", gives: "5" }],
  lower(g, a) {
    const centre = g.board.topology.region(a.type ?? g.board.use, "Centre");
    if (centre.length === 0) throw new Fault("board/no-centre", "this board has no site at its centre");
    return ir.int(centre[0]);
  },
});

export const edgeBetween = ludeme({
  name: "edge",
  returns: t.int,
  doc: "The edge that joins two vertices, or -1.",
  params: { first: t.int, second: t.int },
  examples: [{ lud: "(edge 0 1)", gives: "0" }],
  lower(g, a) {
    const { topology } = g.board;
    const first = ir.hold(a.first(g));
    const second = ir.hold(a.second(g));
    if (first.constant !== undefined && second.constant !== undefined) {
      const exists = g.board.contains("Vertex", first).constant;
      return ir.int((exists ? topology.edgeBetween(first.constant, second.constant) : undefined) ?? -1);
    }
    const edges = g.board.lists("edges at", "Vertex", (vertex) => topology.incident("Vertex", vertex, "Edge"));
    const endSums = g.board.table(
      "sum of ends",
      "Edge",
      (edge) => topology.graph.edges[edge].from + topology.graph.edges[edge].to,
    );
    return ir.search(-1, (answer) =>
      edges.get(first).forEach((edge) => ir.when(endSums.at(edge).sub(first).eq(second), () => answer(edge))),
    );
  },
});
