/** What happens before and after the start rules. */
import { ir } from "../../ir/index.js";
import type { Runtime, Scope } from "../../runtime/index.js";
import { Dice, Regions, SiteSet } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { ludeme } from "../code.js";
import { NamedRegions } from "../setup/named-regions.js";
import * as t from "../types.js";
import { drawPieces } from "./place-random.js";
import { placePiece } from "./steps.js";

/** Works out the named regions, puts each die on its site, and shuffles each deck. */
export function prepareEquipment(g: Scope): void {
  g.use(NamedRegions).prepare(g);
  for (const { first, dice = [] } of g.equipment.containers)
    ir.range(0, dice.length, (i) => placePiece(g.rt, "Cell", i.add(first), i.add(dice[0])));
  for (const { first, cards } of g.equipment.containers) {
    const bag = cards?.map((what) => ({ what, count: 1 }));
    if (bag) drawPieces(g, bag, undefined, (what) => placePiece(g.rt, "Cell", first, what));
  }
}

/** A set of sites for each kind of piece. The first, for no piece, stays empty. */
const startingSites = (rt: Runtime) =>
  rt.memo(startingSites, () => {
    const length = rt.equipment.pieces.length * rt.use(Regions).words;
    return rt.layout.field("starting sites", { role: "derived", width: "i64", length });
  });

/** Follows the start rules: makes the pips on the dice available, and notes where the pieces are. */
export function finishSetup(g: Scope): void {
  g.use(Dice).makeReady();
  const store = startingSites(g.rt);
  store.maintain(() =>
    ir.range(0, g.board.count(g.board.use), (site) => {
      const what = g.pieces.at(undefined, site).what();
      ir.when(what, () => new SiteSet(g.regions, store.start().add(what.mul(g.regions.bytes))).add(site));
    }),
  );
}

export const sitesStart = ludeme({
  name: "sites Start",
  returns: t.region,
  doc: "The sites of the board on which a kind of piece stood, or topped a stack, when play began.",
  params: { piece: clause.piece },
  examples: [
    {
      lud: '(sites Start (piece "Disc1"))',
      given: { start: '(place "Disc1" {0 1})', play: "(move (from 0) (to 5))" },
      after: "A1-B2",
      gives: "{0 1}",
    },
  ],
  lower(g, { piece }) {
    if (piece.several) return g.regions.fixed([]);
    const what = ir.hold(piece.kinds[0](g));
    const row = what.below(g.equipment.pieces.length).select(what, 0);
    return g.regions.at(ir.pin(startingSites(g.rt).start().add(row.mul(g.regions.bytes))), g.board.count(g.board.use));
  },
});
