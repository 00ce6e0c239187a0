import { ir } from "../../ir/index.js";
import { STACK_MOVES } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { opt } from "../signature.js";
import {
  directionsParam,
  forEachEnd,
  fromRegister,
  levelOf,
  type Start,
  stackParam,
  startingFrom,
  travel,
} from "./common.js";

const given = { start: '(place "Disc1" 0) (place "Disc2" 1)' };

export const step = choiceLudeme({
  name: "step",
  doc: "Moves a piece, or with `stack` a whole stack, to a neighbouring site that meets the condition of `to`. From a region, each piece in it may step.",
  params: { from: opt(clause.from), directions: directionsParam, to: clause.to, stack: stackParam },
  features: ({ stack }) => [stack && "stacks", stack && STACK_MOVES],
  concepts: ["Step"],
  examples: [{ lud: "(step (from 0) N (to))", given, shows: "(who at:4)", gives: "1" }],
  choice: {
    name: "move Step",
    examples: [{ lud: "(move Step (from 0) (to if:(is Empty (to))))", given, gives: "A1-A2 A1-B2" }],
  },
  lower(g, { from, directions, to, stack }, out) {
    const stepFrom = (start: Start) => {
      const targets = g.board.neighbours(start.type, start.site, directions(g, start));
      const named = from?.level && ir.hold(from.level(g));
      const atStart = g.with({ from: start.site });
      ir.when(
        ir.all(named?.ge(-1), () => from?.if?.(atStart)),
        () =>
          forEachEnd(out, targets, (site) => {
            const atEnd = atStart.with({ to: site });
            ir.when(to.if?.(atEnd) ?? true, () => {
              const { header, action } = travel(start, site, { level: levelOf(g, start, named, stack), stack });
              out.add(header, (move) => {
                move.effects(atEnd, clause.gated(to.apply));
                move.main(action);
              });
            });
          }),
      );
    };
    if (!from?.region) startingFrom(g, from, fromRegister, stepFrom);
    else if (!g.rt.followsBug("step-from-region", "in Ludii a step from a region gives no moves"))
      from
        .region(g)
        .forEach((site) =>
          ir.when(g.pieces.at(from.type, site).what(), () =>
            startingFrom(g, { type: from.type }, () => site, stepFrom),
          ),
        );
  },
});
