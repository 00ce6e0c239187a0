/** Regions that the shape of the board fixes. */

import type { RegionName, SiteUse, Topology } from "../../board/index.js";
import { COMPASS_DIRECTIONS, isCompass } from "../../board/index.js";
import { ludeme } from "../code.js";
import { roleOrPlayer } from "../roles.js";
import { either, opt, words } from "../signature.js";
import * as t from "../types.js";

const type = opt(t.siteType);

export const sitesBoard = ludeme({
  name: "sites Board",
  returns: t.region,
  doc: "Every site of the board. Hands are no part of it.",
  params: { type },
  examples: [{ lud: "(sites Board)", given: { board: "(board (square 2))" }, gives: "{0 1 2 3}" }],
  lower: (g, a) => g.regions.run(0, g.board.count(a.type ?? g.board.use)),
});

const NOTCHED = "(board (remove (square 6) cells:{0 1 2 6 7 8 12 13 14}))";
const MIXED = "(board (tiling T488 2))";
const RIM = "{0 1 2 3 4 7 8 11 12 13 14 15}";
const NAMED: readonly (readonly [name: RegionName, doc: string, gives: string, board?: string])[] = [
  ["Top", "The highest sites of the board.", "{12 13 14 15}"],
  ["Bottom", "The lowest sites of the board.", "{0 1 2 3}"],
  ["Left", "The sites farthest to the left.", "{0 4 8 12}"],
  ["Right", "The sites farthest to the right.", "{3 7 11 15}"],
  ["Centre", "The site in the middle of the board, or all that are equally near it.", "{5 6 9 10}"],
  ["Corners", "The sites where the outline of the board turns.", "{0 3 12 15}"],
  ["ConvexCorners", "The corners that point outwards.", "{0 3 12 15}"],
  ["ConcaveCorners", "The corners that point inwards.", "{12}", NOTCHED],
  ["Outer", "The sites on the rim of the board.", RIM],
  ["Perimeter", "The sites along the outline of the board.", RIM],
  ["Inner", "The sites that are not on the rim.", "{5 6 9 10}"],
  ["Major", "The cells with the most sides, on a board of mixed shapes.", "{1 2 3 4}", MIXED],
  ["Minor", "The cells with fewer sides than the largest.", "{0}", MIXED],
];

export const sitesNamedByShape = NAMED.map(([name, doc, gives, board]) =>
  ludeme({
    name: `sites ${name}`,
    returns: t.region,
    doc,
    params: { type },
    examples: [{ lud: `(sites ${name})`, given: board ? { board } : undefined, gives }],
    lower: (g, a) => g.regions.fixed(g.board.topology.region(a.type ?? g.board.use, name)),
  }),
);

const TRIANGLE = "(board (graph vertices:{{0 0} {2 0} {1 2} {0 2}} edges:{{0 1} {1 2} {0 2} {0 3}}) use:Vertex)";
const SLANTS = [
  ["Horizontal", "The edges that run from left to right.", "{0}"],
  ["Vertical", "The edges that run straight up.", "{3}"],
  ["Axial", "The edges that are horizontal or vertical.", "{0 3}"],
  ["Slash", "The edges that rise to the right.", "{2}"],
  ["Slosh", "The edges that fall to the right.", "{1}"],
  ["Angled", "The edges that are neither horizontal nor vertical.", "{1 2}"],
] as const;

export const sitesBySlant = SLANTS.map(([name, doc, gives]) =>
  ludeme({
    name: `sites ${name}`,
    returns: t.region,
    doc,
    params: {},
    features: ["Edge"],
    examples: [{ lud: `(sites ${name})`, given: { board: TRIANGLE }, gives }],
    lower: (g) => g.regions.fixed(g.board.topology.region("Edge", name)),
  }),
);

type Family = (topology: Topology, type: SiteUse) => readonly (readonly number[])[];

const verticesOfEach =
  (of: SiteUse): Family =>
  (topology) =>
    Array.from({ length: topology.count(of) }, (_, site) => topology.incident(of, site, "Vertex"));

const NUMBERED: readonly (readonly [name: string, doc: string, gives: string, family: Family])[] = [
  ["Row", "The sites of a row, counted from 0 at the bottom.", "{0 1 2 3}", (board, of) => board.rows(of)],
  ["Column", "The sites of a column, counted from 0 at the left.", "{0 4 8 12}", (board, of) => board.columns(of)],
  [
    "Layer",
    "The sites of one layer of a board that has height, counted from 0 at the base.",
    "{0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15}",
    (board, of) => board.layers(of),
  ],
  [
    "Phase",
    "The sites of one colour, when the board is coloured so that neighbours differ.",
    "{0 2 5 7 8 10 13 15}",
    (board, of) => board.phases(of),
  ],
  ["Cell", "The vertices at the corners of a cell.", "{0 1 5 6}", verticesOfEach("Cell")],
  ["Edge", "The two vertices that an edge joins.", "{0 1}", verticesOfEach("Edge")],
];

export const sitesByNumber = NUMBERED.map(([name, doc, gives, family]) =>
  ludeme({
    name: `sites ${name}`,
    returns: t.region,
    doc,
    params: { type, index: opt(t.int) },
    features: name === "Cell" ? ["Cell", "Vertex"] : [],
    examples: [{ lud: `(sites ${name} 0)`, gives }],
    lower(g, a) {
      const of = a.type ?? g.board.use;
      const key = `${name} ${of}`;
      const lists = g.rt.memo(`family ${key}`, () => family(g.board.topology, of));
      return g.regions.lookup(key, lists.length, (index) => lists[index], a.index?.(g) ?? -1);
    },
  }),
);

export const sitesSide = ludeme({
  name: "sites Side",
  returns: t.region,
  doc: "The sites along one side of the board: the side at a compass point, or the one that a player faces. `Shared` gives the whole rim.",
  params: { type, side: opt(either({ who: roleOrPlayer, point: words("compass point", COMPASS_DIRECTIONS) })) },
  examples: [{ lud: "(sites Side N)", gives: "{12 13 14 15}" }],
  lower(g, { type = g.board.use, side: { who, point } = {} }) {
    const { topology } = g.board;
    const of = type === "Cell" ? "Cell" : "Vertex";
    if (!who) return g.regions.fixed(point ? topology.side(of, point) : []);
    if (who.role === "Shared") return g.regions.fixed(topology.region(of, "Outer"));
    const faced = (player: number) => {
      const facing = g.equipment.facings[player];
      return facing && isCompass(facing) ? topology.side(of, facing) : [];
    };
    return g.regions.lookup(`side faced ${of}`, g.equipment.players + 1, faced, who.number(g));
  },
});
