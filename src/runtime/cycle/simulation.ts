/** A game that runs by itself: its one move in each position is all that the rules offer, made together. */
import { ir } from "../../ir/index.js";
import { action } from "../actions/action.js";
import type { Code, MovesCode } from "../code.js";
import { withMoves } from "../moves/lookahead.js";
import { FLAGS, MoveRecord } from "../moves/record.js";
import { playerBit } from "../state/turn.js";
import { Ranks } from "./ranks.js";
import type { Cycle, Rules } from "./rules.js";

const step = action({ name: "step", apply: () => undefined });

/** Each move is followed by its consequences, which Ludii drops. */
const together =
  (play: MovesCode): MovesCode =>
  (g, out) =>
    withMoves(g, play, (moves) =>
      ir.unless(moves.isEmpty(), () => {
        const first = new MoveRecord(moves.start);
        out.add({ from: first.get("from"), to: first.get("to") }, (joined) => {
          joined.act(step({}), true);
          moves.forEach((move) => joined.items(move.actions, g.rt.options.asLudii ? move.consequences : move.end));
        });
      }),
    );

/** With no players, a mover who is nobody keeps the game going. */
const seatNobody: Code<void> = ({ turn }) => {
  if (turn.players > 0) return;
  turn.active.set(playerBit(1));
  turn.next.set(1);
};

/** Once nothing is left to happen, the game is drawn. */
const cycle: Cycle = (g, move, play) =>
  ir.when(
    move.get("flags").and(FLAGS.forced),
    () => g.use(Ranks).draw(),
    () => {
      play(move);
      if (g.turn.players === 0) g.turn.next.set(1);
    },
  );

export function simulation(rules: Rules): Rules {
  const play = together(rules.phases[0].play);
  return {
    ...rules,
    meta: rules.meta.filter((rule) => rule.everywhere),
    start: [seatNobody, ...rules.start],
    phases: rules.phases.map((phase) => ({ ...phase, play })),
    cycle,
  };
}
