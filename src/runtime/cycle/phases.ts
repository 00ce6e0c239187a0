import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import { Turn } from "../state/turn.js";
import { Watcher } from "../watcher.js";
import type { Phase } from "./rules.js";

/** Builds `body` for each phase, and runs the one that a player is in. */
export function inPhaseOf(rt: Runtime, player: Expr, body: (phase: Phase) => void): void {
  const { phases } = rt.rules;
  if (phases.length === 1) body(phases[0]);
  else
    ir.dispatch(
      rt.use(Turn).phase.at(player),
      phases.map((phase, index) => ({ values: [index], body: () => body(phase) })),
    );
}

/** Moves every player on by the first of their phase's rules that applies. */
export function advancePhases(g: Scope): void {
  const { rt, turn } = g;
  if (rt.rules.phases.every((phase) => phase.next.length === 0)) return;
  ir.range(1, turn.players + 1, (player) =>
    inPhaseOf(rt, player, (phase) =>
      ir.block((done) => {
        for (const { who, when, target, span } of phase.next) {
          const named = who(g);
          ir.when(
            ir.all(named.eq(turn.players + 1).or(named.eq(player)), () => when(g)),
            () => {
              turn.phase.set(target(g, named), player);
              rt.use(Watcher).report("phase", span, player);
              done.break();
            },
          );
        }
      }),
    ),
  );
}
