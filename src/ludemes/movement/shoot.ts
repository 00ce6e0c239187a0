import { ir } from "../../ir/index.js";
import { addPiece } from "../../runtime/actions/pieces.js";
import { fixedDirections } from "../../runtime/board.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { atSite } from "../placing/offer.js";
import { opt } from "../signature.js";
import { absoluteParam, lastTo, notePassed, startingFrom } from "./common.js";

const given = { start: '(place "Disc1" 0) (place "Disc2" 3)' };

export const shoot = choiceLudeme({
  name: "shoot",
  doc: "Puts a new piece anywhere on a straight line from a site, by default `(last To)`, as far as the sites meet the condition of `to`, by default being empty.",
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
  lower(g, { piece, from, direction, between, to }, out) {
    if (between?.if) g.rt.quirk("shoot-between", "Ludii ignores the condition of (between ...) in a shot");
    startingFrom(g, from, lastTo, ({ type, site: origin }) => {
      const what = ir.hold(piece.kinds[0]?.(g) ?? -1);
      const outer = g.get("between");
      ir.when(what.ge(0), () =>
        g.board.forEachRadial(type, origin, fixedDirections(direction), (radial) =>
          ir.range(1, radial.length, (distance, loop) => {
            const site = ir.pin(radial.at(distance));
            const previous = distance.gt(1).select(radial.at(distance.sub(1)), outer);
            ir.unless(
              to?.if?.(g.with({ to: site, between: previous })) ?? g.pieces.at(type, site).isEmpty(),
              loop.break,
            );
            out.add(atSite(type, site), (move) => {
              move.main(addPiece({ type, to: site, what }));
              notePassed(out, move, radial, 1, distance);
            });
          }),
        ),
      );
    });
  },
});
