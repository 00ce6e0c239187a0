/** The second half of a sowing: its captures, which all read the board as the seeds left it. */

import { ir } from "../../ir/index.js";
import type { BoolCode, MovesCode, MoveWriter, Scope } from "../../runtime/index.js";
import { overridable, Pending, runAsLast, Streams, Tracks, trial, withMoves } from "../../runtime/index.js";
import type { Sowing } from "./seeds.js";

export interface CaptureRules {
  readonly if?: BoolCode;
  readonly backtracking?: BoolCode;
  readonly forward?: BoolCode;
}

/** Adds each move of the effect with what its consequences would do if it were played alone. */
export const addCapture = overridable((g: Scope, move: MoveWriter, effect: MovesCode) => {
  const { spare } = g.use(Streams);
  withMoves(g, effect, (list) =>
    list.forEach((capture) =>
      trial(g.rt, () => {
        const log = ir.hold(spare);
        g.use(Pending).clear();
        g.spill(() => runAsLast(g.rt, capture, capture.end, true));
        move.items(log, ir.hold(spare));
      }),
    ),
  );
});

/** Captures at the last hole, and then at its neighbours in one sense for as long as the conditions hold. */
export function capture(g: Scope, move: MoveWriter, rules: CaptureRules, effect: MovesCode, sowing: Sowing): void {
  const { start, route, stop, to, value } = sowing;
  const { backtracking, forward } = rules;
  const tracks = g.use(Tracks);
  const goesOn = backtracking ?? forward;
  const here = () => g.with({ from: start, to, value });
  ir.range(0, goesOn ? route.end.sub(route.first) : 1, (round, loop) => {
    // The first test still sees the `(from)` of the rules around the sowing.
    const from = round.eq(0).select(g.from, start);
    ir.unless(rules.if?.(g.with({ from, to, value })) ?? true, loop.break);
    addCapture(here(), move, effect);
    if (!goesOn) return;
    ir.unless(goesOn(here()), loop.break);
    stop.set((backtracking ? tracks.previous : tracks.next).get(stop));
    to.set(tracks.site.get(stop));
    ir.when(backtracking ? to.eq(start) : stop.lt(0), loop.break);
    ir.unless(goesOn(here()), loop.break);
  });
}
