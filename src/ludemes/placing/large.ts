/** Questions about pieces that cover several cells. */
import { ir, Table } from "../../ir/index.js";
import { Footprints } from "../../runtime/index.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

const CORNER = { equipment: '(tile "Corner" Each {F R F})', start: '(place "Corner1" 0)' };

export const sitesLargePiece = ludeme({
  name: "sites LargePiece",
  returns: t.region,
  doc: "The cells covered by the piece that is anchored `at` a site of the board.",
  params: { type: opt(t.siteType), at: named(t.int) },
  concepts: ["LargePiece"],
  examples: [{ lud: "(sites LargePiece at:0)", given: CORNER, gives: "{0 4 5}" }],
  lower(g, { type = g.board.use, at }) {
    const footprints = g.use(Footprints);
    const site = at(g);
    const place = g.pieces.at(type, site);
    const what = place.what();
    return g.regions.build((found) =>
      ir.when(what.ne(0).and(g.board.contains(type, site)), () =>
        ir.when(
          footprints.posesOf(what),
          () => footprints.cells(what, site, place.get("state")).forEach((cell) => found.add(cell)),
          () => found.add(site),
        ),
      ),
    );
  },
});

export const sizeLargePiece = ludeme({
  name: "size LargePiece",
  returns: t.int,
  doc: "How many cells the pieces `in` a region or `at` a site would cover, each laid in the middle of the board.",
  params: { type: opt(t.siteType), in: opt(named(t.region)), at: opt(named(t.int)) },
  exactlyOne: [["in", "at"]],
  concepts: ["LargePiece"],
  examples: [{ lud: "(size LargePiece at:0)", given: CORNER, gives: "3" }],
  lower(g, a) {
    const { type = g.board.use } = a;
    const { topology, pieces } = g.equipment;
    const sizes = g.rt.memo(`piece sizes ${type}`, () => {
      const [centre = -1] = topology.region(type, "Centre");
      const fits = centre >= 0 && centre < topology.count("Cell");
      return new Table(
        pieces.map(({ index, walks }) =>
          walks ? (fits ? topology.footprint(centre, walks, 0).length : 0) : Math.sign(index),
        ),
      );
    });
    const total = ir.variable(0);
    regionOf(g, { region: a.in, site: a.at }).forEach((site) =>
      total.increment(sizes.at(g.pieces.at(type, site).what())),
    );
    return ir.hold(total);
  },
});
