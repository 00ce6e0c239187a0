/** What the ludemes of this folder share in offering moves. */
import type { SiteUse } from "../../board/graph.js";
import type { Int } from "../../ir/index.js";
import type { MovesCode } from "../../runtime/code.js";
import type { Header } from "../../runtime/moves/record.js";
import type { Sink } from "../../runtime/moves/sink.js";

/** The header of a move that concerns one site. */
export const atSite = (type: SiteUse, site: Int, level: Int = 0): Header => ({
  from: site,
  to: site,
  fromType: type,
  toType: type,
  levelFrom: level,
  levelTo: level,
});

/** The sink without the ludeme's own consequence. */
export const without = (own: MovesCode | undefined, out: Sink): Sink =>
  own ? out.with({ thens: out.mode.thens?.slice(1) }) : out;

export const ONE_DISC = { start: '(place "Disc1" 0)' };
export const TWO_DISCS = { start: '(place "Disc1" 0) (place "Disc2" 1)' };
