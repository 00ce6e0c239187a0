/** What the ludemes of this folder share in offering moves. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, Table } from "../../ir/index.js";
import type { Header, MovesCode, Scope, Sink } from "../../runtime/index.js";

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

/** The piece for a rule that names none: that of the mover's number, unless it is not theirs and another is. */
export function moversPiece(g: Scope): Expr {
  const { pieces, players } = g.equipment;
  const kinds = Array.from({ length: players + 1 }, (_, player) => {
    const own = pieces.filter(({ owner, form }) => player > 0 && owner === player && form !== "die");
    return own.length === 0 || own.includes(pieces[player]) ? player : own[0].index;
  });
  const isByNumber =
    kinds.every((kind, player) => kind === player) ||
    g.rt.followsBug("add-by-number", "Ludii adds the piece that has the mover's number, which is not the mover's own");
  return isByNumber ? g.mover : g.rt.memo(moversPiece, () => new Table(kinds, 0)).get(g.mover);
}

export const ONE_DISC = { start: '(place "Disc1" 0)' };
export const TWO_DISCS = { start: '(place "Disc1" 0) (place "Disc2" 1)' };
