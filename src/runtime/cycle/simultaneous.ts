/**
 * Simultaneous play. The players choose in turn, and nothing changes but the store of their choices. After the last
 * has chosen, the choices are joined into one move, which goes through the ordinary cycle.
 */
import { type Expr, ir, Table } from "../../ir/index.js";
import { Actions } from "../actions/action.js";
import type { MovesCode } from "../code.js";
import { withMoves } from "../moves/lookahead.js";
import { Makers, SIMULTANEOUS } from "../moves/makers.js";
import { FLAGS, flagsOf, MoveRecord } from "../moves/record.js";
import { Sink } from "../moves/sink.js";
import { Streams } from "../moves/streams.js";
import type { MoveWriter } from "../moves/writer.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import type { Field } from "../state/layout.js";
import { Turn } from "../state/turn.js";
import { addPass } from "./legal.js";
import type { Cycle, Rules } from "./rules.js";

const CHOICE_BYTES = 2048;

export class Round {
  /** The record of each player's move, until all have chosen. */
  readonly choices: Field;
  /** Who the rules take for the mover. It goes round the table, one seat a round. */
  readonly leader: Field;
  /** The consequences that wait until every player's move has been made. */
  readonly waiting = new Set<MovesCode>();

  constructor(private readonly rt: Runtime) {
    const length = (rt.equipment.players * CHOICE_BYTES) / 8;
    this.choices = rt.layout.field("choices", { role: "rules", width: "i64", length });
    this.leader = rt.layout.field("leader", { role: "situation", initial: 1 });
  }

  note(player: Expr, move: MoveRecord): void {
    const size = move.get("size");
    this.rt.failIf(
      size.gt(CHOICE_BYTES),
      "limit/move",
      `a simultaneous move may take up ${CHOICE_BYTES} bytes at most`,
    );
    ir.copy(this.choiceOf(player).address, move.address, size);
  }

  /** Writes all the choices at the top as one move, and forgets them. It is a pass if all of them are. */
  join(): MoveRecord {
    const { rt } = this;
    const start = ir.hold(rt.use(Streams).top);
    const allPass = ir.variable(FLAGS.pass);
    this.eachChoice((choice) => allPass.set(allPass.and(choice.isPass)));
    new Sink(rt, { kind: "list" }).add(
      { flags: flagsOf({}, rt.equipment.use).or(allPass) },
      (joined) =>
        this.eachChoice((choice) => {
          joined.items(choice.actions, choice.consequences);
          this.addConsequences(joined, choice, false);
        }),
      (joined) => this.eachChoice((choice) => this.addConsequences(joined, choice, true)),
    );
    ir.fill(this.choices.start(), 0, this.choices.bytes);
    return new MoveRecord(start);
  }

  private choiceOf(player: Expr): MoveRecord {
    return new MoveRecord(ir.pin(this.choices.start().add(player.sub(1).mul(CHOICE_BYTES))));
  }

  private eachChoice(body: (choice: MoveRecord) => void): void {
    ir.eachBit(this.rt.use(Turn).active.get(), (player) => body(this.choiceOf(player)));
  }

  private addConsequences(joined: MoveWriter, choice: MoveRecord, waiting: boolean): void {
    this.rt
      .use(Actions)
      .forEachItem(choice.consequences, choice.end, (item) =>
        ir.when(this.waits(ir.load("i32", item)).eq(Number(waiting)), () => joined.items(item, item.add(4))),
      );
  }

  private waits(word: Expr): Expr {
    const { rt } = this;
    const func = rt.memo(this.waiting, () => {
      const declared = rt.module.declare("consequence waits", { params: 1, result: "i32" });
      const marks = () => {
        const out = new Sink(rt, { kind: "effect" });
        const words = [...this.waiting].flatMap((code) => out.followedBy(code).mode.thens ?? []);
        return rt.module.table.map((_, i) => Number(words.includes(~i)));
      };
      rt.module.last(() => rt.module.define(declared, (given) => new Table(marks(), 0).get(given.invert())));
      return declared;
    });
    return ir.call(func, word);
  }
}

/** Marks a consequence as one that waits for all the moves of its round. */
export function afterAllMoves(effects: MovesCode): MovesCode {
  const waiting: MovesCode = (g, out) => {
    if (g.rt.has(SIMULTANEOUS)) g.use(Round).waiting.add(waiting);
    effects(g, out);
  };
  return waiting;
}

/** Those moves of a rule that are the chooser's own, or else a pass. */
const ownMoves =
  (play: MovesCode): MovesCode =>
  (g, out) => {
    const chooser = g.mover;
    const all: MovesCode = (inner, list) => g.turn.as({ mover: g.use(Round).leader.get() }, () => play(inner, list));
    const offer = (sink: Sink) =>
      withMoves(g, all, (moves) =>
        moves.forEach((move) => ir.when(g.use(Makers).of(move).eq(chooser), () => sink.forward(move))),
      );
    ir.unless(out.offersAny(offer), () => addPass(out, true));
  };

function finishRound(g: Scope, play: (move: MoveRecord) => void): void {
  const { turn } = g;
  const round = g.use(Round);
  const { top } = g.use(Streams);
  turn.mover.set(round.leader.get());
  ir.withValue(top, top, () => play(round.join()));
  round.leader.set(g.mover);
  const active = turn.active.get();
  ir.when(active, () => turn.mover.set(active.ctz()));
}

const cycle: Cycle = (g, move, play) => {
  const { turn, mover } = g;
  g.use(Round).note(mover, move);
  const later = ir.pin(turn.active.get().and(ir.int(-2).shl(mover)));
  ir.when(
    later,
    () => turn.mover.set(later.ctz()),
    () => finishRound(g, play),
  );
};

/** Of the meta rules, Ludii applies only those against repetition and suicide here. */
export const simultaneous = (rules: Rules): Rules => ({
  ...rules,
  meta: rules.meta.filter((rule) => rule.everywhere),
  phases: rules.phases.map((phase) => ({ ...phase, play: ownMoves(phase.play) })),
  cycle,
});
