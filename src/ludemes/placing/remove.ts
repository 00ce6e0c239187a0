import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { IntCode, Region, Scope, Sink } from "../../runtime/index.js";
import { LATE_REMOVALS, overridable, Removals, removePiece } from "../../runtime/index.js";
import { regionOf, type Sites } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { choiceLudeme } from "../moves.js";
import { either, named, opt, words } from "../signature.js";
import * as t from "../types.js";
import { atSite, TWO_DISCS } from "./offer.js";

interface Removal {
  readonly type?: SiteUse;
  readonly sites: Sites;
  readonly level?: IntCode;
}

/** Runs `offer` for each of some sites that has a piece. */
export const forEachVictim = overridable(
  (g: Scope, { type }: Removal, sites: Region, out: Sink, offer: (site: Expr, out: Sink) => void): void =>
    sites.forEach((site) => ir.when(g.pieces.at(type, site).what(), () => offer(site, out))),
);

export const remove = choiceLudeme({
  name: "remove",
  doc: "Takes away what stands on a site: a whole pile, or `count` pieces of a stack, from its top or a `level`. With `at:EndOfTurn` it stays until then.",
  params: {
    type: opt(t.siteType),
    sites: either({ site: t.int, region: t.region }),
    level: opt(named(t.int)),
    at: opt(named(words("time", ["EndOfTurn", "StartOfTurn"]))),
    count: opt(named(t.int)),
  },
  features: ({ at }) => [at && LATE_REMOVALS],
  concepts: ["Removal"],
  examples: [{ lud: "(remove 1)", given: TWO_DISCS, shows: "(is Empty 1)", gives: "true" }],
  choice: {
    name: "move Remove",
    examples: [{ lud: "(move Remove (sites {0 1 2}))", given: TWO_DISCS, gives: "xA1 xB1" }],
  },
  lower(g, a, out) {
    const { type = g.board.use } = a;
    const sites = regionOf(g, a.sites);
    const count = a.count?.(g) ?? 1;
    const later = a.at === "EndOfTurn";
    const offer = (to: Expr, sink: Sink) => {
      const asked = g.pieces.stacked && !later ? a.level?.(g).atLeast(0) : undefined;
      // The top is meant as the top, wherever that is when the action runs.
      const level = asked?.eq(g.pieces.at(type, to).topLevel()).select(-1, asked);
      const removal = removePiece({ type, to, level, later });
      sink.add(atSite(type, to, level?.atLeast(0)), (move) => {
        move.main(removal);
        ir.range(1, count, () => move.act(removal));
      });
    };
    forEachVictim(g, a, sites, out, offer);
  },
});

export const sitesToClear = ludeme({
  name: "sites ToClear",
  returns: t.region,
  doc: "The sites whose pieces are to be removed when the turn ends. The `type` has no effect.",
  params: { type: opt(t.siteType) },
  features: [LATE_REMOVALS],
  examples: [
    {
      lud: "(sites ToClear)",
      given: { ...TWO_DISCS, play: "(move Remove 1 at:EndOfTurn (then (moveAgain)))" },
      after: "xB1",
      gives: "{1}",
    },
  ],
  lower: (g) => g.use(Removals).sites(),
});
