import type { AbsoluteDirection } from "../../board/index.js";
import { type Expr, ir, type Row } from "../../ir/index.js";
import type { BoolCode, Scope, Sink } from "../../runtime/index.js";
import { addPiece, type Directions, fixedDirections, overridable } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { atSite } from "../placing/offer.js";
import { opt } from "../signature.js";
import { absoluteParam, lastTo, notePassed, type Start, startingFrom } from "./common.js";

interface Shot {
  readonly piece: clause.PieceChoice;
  readonly from?: clause.From;
  readonly direction: AbsoluteDirection;
  readonly to?: clause.To;
  /** What a site must be for the shot to pass over it. Without it, and without a condition in `to`, empty. */
  readonly passes?: BoolCode;
}

/** Tries a shot at one site of a radial. It calls `leave` if no shot goes further. */
type Landing = (radial: Row, distance: Expr, leave: () => void) => void;

/** Visits the sites of each radial in turn, for shots that are offered to a sink. */
export const forEachLanding = overridable((g: Scope, start: Start, directions: Directions, _out: Sink, land: Landing) =>
  g.board.forEachRadial(start.type, start.site, directions, (radial) =>
    ir.range(1, radial.length, (distance, loop) => land(radial, distance, loop.break)),
  ),
);

/** The condition of a shot's `between`, where it is heeded. */
export function passageOfShot({ rt }: Scope, between: clause.Between | undefined): BoolCode | undefined {
  const isIgnored =
    between?.if && rt.followsBug("shoot-between", "Ludii ignores the condition of (between ...) in a shot");
  return isIgnored ? undefined : between?.if;
}

function shootFrom(g: Scope, { piece, from, direction, to, passes }: Shot, out: Sink): void {
  startingFrom(g, from, lastTo, (start) => {
    const { type } = start;
    const what = ir.hold(piece.kinds[0]?.(g) ?? -1);
    const outer = g.get("between");
    const land: Landing = (radial, distance, leave) => {
      const site = ir.pin(radial.at(distance));
      const previous = distance.gt(1).select(radial.at(distance.sub(1)), outer);
      const lands = to?.if?.(g.with({ to: site, between: previous })) ?? g.pieces.at(type, site).isEmpty();
      const offer = () =>
        out.add(atSite(type, site), (move) => {
          move.main(addPiece({ type, to: site, what }));
          notePassed(out, move, radial, 1, distance);
        });
      ir.when(lands, offer, passes && !to?.if ? undefined : leave);
      if (passes) ir.unless(passes(g.with({ to: site, between: site })), leave);
    };
    ir.when(what.ge(0), () => forEachLanding(g, start, fixedDirections(direction), out, land));
  });
}

const given = { start: '(place "Disc1" 0) (place "Disc2" 3)' };

export const shoot = choiceLudeme({
  name: "shoot",
  doc: "Puts a new piece anywhere on a straight line from a site, by default `(last To)`, as far as the sites meet the condition of `to`, by default being empty. With a condition in `between` it passes only over sites that meet it, which need not be empty.",
  params: {
    piece: clause.piece,
    from: opt(clause.from),
    direction: absoluteParam,
    between: opt(clause.between),
    to: opt(clause.to),
  },
  concepts: ["Shoot"],
  examples: [{ lud: '(shoot (piece "Disc2") (from 0) E)', given, shows: "(who at:2)", gives: "2" }],
  choice: {
    name: "move Shoot",
    examples: [{ lud: '(move Shoot (piece "Disc1") (from 0) E)', given, gives: "Disc1@B1 Disc1@C1" }],
  },
  lower: (g, args, out) => shootFrom(g, { ...args, passes: passageOfShot(g, args.between) }, out),
});
