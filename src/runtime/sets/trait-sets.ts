/** Sets of sites by the traits of what stands on them. */
import type { SiteUse } from "../../board/index.js";
import type { Expr } from "../../ir/index.js";
import { overridable } from "../overridable.js";
import type { Pieces } from "../state/pieces.js";
import type { HIDINGS } from "../state/traits.js";
import type { Region } from "./region.js";

/** The sites among some that have a state. */
export const withState = overridable(
  (pieces: Pieces, type: SiteUse, among: Region, state: Expr): Region =>
    among.filter((site) => pieces.at(type, site).get("state").eq(state)),
);

/** The sites among some of which something is hidden from any player of a mask. */
export const hiddenFrom = overridable(
  (pieces: Pieces, type: SiteUse, among: Region, hiding: (typeof HIDINGS)[number], players: Expr): Region =>
    among.filter((site) => pieces.at(type, site).get(hiding, 0).and(players)),
);
