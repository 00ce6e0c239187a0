import { ir } from "../../ir/index.js";
import type { MovesCode, MoveWriter, Scope, Sink } from "../../runtime/index.js";
import { LastMove, overridable, runItems, Streams, Tracks, trial } from "../../runtime/index.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { type CaptureRules, capture } from "./captures.js";
import { SOWING } from "./feature.js";
import { type SeedRules, type Sowing, sowOnward, sowOrigin } from "./seeds.js";

const RING = {
  board: '(board (rectangle 2 3) (track "Ring" "0,E,N,W" loop:True))',
  equipment: '(piece "Seed" Shared)',
  start: "(set Count 3 at:0) (set Count 1 at:2)",
};
const HOLES = "(array {(count at:0) (count at:1) (count at:2) (count at:5) (count at:4) (count at:3)})";

type SowingRules = SeedRules & CaptureRules & { readonly apply?: MovesCode };

/** Writes the move that is offered to a sink: an action for each seed, and the captures on the board that they leave. */
export const sowAndCapture = overridable(
  (g: Scope, move: MoveWriter, rules: SowingRules, sowing: Sowing, _out: Sink) => {
    const { apply } = rules;
    const { top } = g.use(Streams);
    const seeds = ir.hold(top);
    ir.when(sowing.atOrigin, () => sowOrigin(g, move, rules, sowing));
    ir.when(sowing.gone.lt(sowing.count), () => sowOnward(g, move, rules, sowing));
    if (!apply) return;
    trial(g.rt, () => {
      runItems(g.rt, seeds, top);
      capture(g, move, rules, apply, sowing);
    });
  },
);

export const sow = movesLudeme({
  name: "sow",
  doc: "Takes the seeds of a hole, by default where the last move ended, and drops them one by one along a track. Then, `if` the last hole `(to)` meets a condition, it captures with `apply`, and perhaps goes on `backtracking` or `forward`. `skipIf` passes holes over, and sees the seeds in hand as `(value)`.",
  params: {
    type: opt(t.siteType),
    start: opt(t.int),
    count: opt(named(t.int)),
    numPerHole: opt(named(t.int)),
    track: opt(t.string),
    owner: opt(named(t.int)),
    if: opt(named(t.bool)),
    sowEffect: opt(named(t.moves)),
    apply: opt(named(t.moves)),
    includeSelf: opt(named(t.flag), true),
    origin: opt(named(t.bool)),
    skipIf: opt(named(t.bool)),
    backtracking: opt(named(t.bool)),
    forward: opt(named(t.bool)),
  },
  atMostOne: [["backtracking", "forward"]],
  features: ["counts", SOWING],
  concepts: ["Sowing", "Track"],
  examples: [
    { lud: "(sow 0)", given: RING, shows: HOLES, gives: "{0 1 2 1 0 0}" },
    { lud: "(sow 0 origin:True skipIf:(= (to) 2))", given: RING, shows: HOLES, gives: "{1 1 1 1 0 0}" },
    { lud: "(sow 0 numPerHole:2)", given: RING, shows: HOLES, gives: "{0 2 2 0 0 0}" },
    {
      lud: "(sow 0 if:(> (to) 1) apply:(remove (to)) backtracking:True)",
      given: RING,
      shows: HOLES,
      gives: "{0 1 0 0 0 0}",
    },
  ],
  lower(g, a, out) {
    const { type = g.board.use } = a;
    const tracks = g.use(Tracks);
    const start = ir.hold(a.start?.(g) ?? g.use(LastMove).to.get());
    const count = ir.hold(a.count?.(g) ?? g.pieces.at(undefined, start).height());
    const route = tracks.byName(a.track, a.owner?.(g) ?? -1);
    const stop = tracks.firstStop(route.number, start);
    const atOrigin = ir.hold(a.origin?.(g.with({ from: start })) ?? 0);
    const gone = ir.choose(
      atOrigin,
      () => a.numPerHole?.(g) ?? 1,
      () => 0,
    );
    const travels = gone.lt(count);
    ir.when(route.number.ge(0).and(stop.ge(0).or(travels.not())), () =>
      out.add({}, (move) => {
        const progress = { stop: ir.variable(stop), to: ir.variable(g.to), value: ir.variable(g.get("value")) };
        sowAndCapture(g, move, a, { type, start, count, atOrigin, gone, route, ...progress }, out);
      }),
    );
  },
});
