import type { AbsoluteDirection } from "../../board/directions.js";
import { type Expr, ir, type Row } from "../../ir/index.js";
import { RAY_MASKS, RayMasks } from "../../optimise/moving/ray-masks.js";
import { probeRays, type Ray } from "../../optimise/moving/rays.js";
import { addPiece } from "../../runtime/actions/pieces.js";
import { fixedDirections } from "../../runtime/board.js";
import type { BoolCode, MovesCode } from "../../runtime/code.js";
import { LOTTERY, Lottery } from "../../runtime/moves/lottery.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import * as clause from "../clauses/types.js";
import { mayEnter } from "../control/piece-lottery.js";
import { choiceLudeme } from "../moves.js";
import { atSite } from "../placing/offer.js";
import { opt } from "../signature.js";
import { emptySites } from "../truth-sets.js";
import { absoluteParam, lastTo, mentions, notePassed, type Start, startingFrom } from "./common.js";

interface Shot {
  readonly piece: clause.PieceChoice;
  readonly from?: clause.From;
  readonly direction: AbsoluteDirection;
  readonly to?: clause.To;
  /** What a site must be for the shot to pass over it. Without it, and without a condition in `to`, empty. */
  readonly passes?: BoolCode;
}

function shootFrom(g: Scope, { piece, from, direction, to, passes }: Shot, out: Sink): void {
  startingFrom(g, from, lastTo, (start) => {
    const { type } = start;
    const what = ir.hold(piece.kinds[0]?.(g) ?? -1);
    const outer = g.get("between");
    const land = (radial: Row, distance: Expr, leave: () => void) => {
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
    const once = ({ radial, distance }: Ray) => ir.block((exit) => land(radial, distance, exit.break));
    const directions = fixedDirections(direction);
    ir.when(what.ge(0), () => {
      if (out.probe?.target) probeRays(g, out.probe, start, directions, {}, once);
      else
        g.board.forEachRadial(type, start.site, directions, (radial) =>
          ir.range(1, radial.length, (distance, loop) => land(radial, distance, loop.break)),
        );
    });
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
  lower(g, args, out) {
    const isIgnored =
      args.between?.if && g.rt.followsBug("shoot-between", "Ludii ignores the condition of (between ...) in a shot");
    const passes = isIgnored ? undefined : args.between?.if;
    const rule: MovesCode = (inner, sink) => shootFrom(inner, { ...args, passes }, sink);
    const { board } = g;
    // The lottery binds (from), so the rule must not be able to tell.
    const mayDraw = !args.from && !args.to && !passes && !mentions(args.piece.kinds[0], "from") && mayEnter(g, out);
    const lanes = mayDraw && RayMasks.of(g, fixedDirections(args.direction).cases, board.count(board.use));
    const lottery = g.use(Lottery);
    const entrant = lanes && lottery.admit(rule, out, "targets");
    if (!lanes || !entrant || !g.rt.fast(LOTTERY) || !RAY_MASKS.take(g.rt)) return rule(g, out);
    const enter = ({ site }: Start) => {
      const free = emptySites(g).sites().settled();
      lottery.enter(entrant, 1, (add) => add(lanes.reach(g, site, ir.int(0), free).intersection(free), site));
    };
    ir.when(
      lottery.open,
      () => startingFrom(g, undefined, lastTo, enter),
      () => rule(g, out),
    );
  },
});
