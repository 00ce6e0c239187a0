import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { LastMove } from "./last-move.js";
import type { Field } from "./layout.js";
import { Turn } from "./turn.js";

/** What a run of moves by one player has been so far. */
const RUN = { other: 0, lonePass: 1, passAndOneMore: 2 } as const;

/**
 * Whether everyone has passed. Ludii looks back over runs of moves by one player: the present run must be a lone pass,
 * and each earlier one a pass that at most one more move followed.
 */
export class PassRuns {
  private readonly present: Field;
  /** How many such runs came straight before the present one, up to the number that matters. */
  private readonly earlier: Field;

  constructor(private readonly rt: Runtime) {
    // With nothing placed at the start, the look back runs off the start of the game, and that counts as passes.
    const bare = rt.rules.start.length === 0;
    this.present = rt.layout.field("run of moves", {
      role: "rules",
      width: "u8",
      initial: bare ? RUN.lonePass : RUN.other,
    });
    this.earlier = rt.layout.field("runs passed", {
      role: "rules",
      width: "u8",
      initial: bare ? rt.equipment.players : 0,
    });
  }

  /** Before the move becomes the last. */
  record(isPass: Expr): void {
    const { rt, present, earlier } = this;
    present.maintain(() => {
      const run = present.get();
      ir.when(run.or(isPass), () => {
        const goesOn = rt.use(LastMove).mover.get().eq(rt.use(Turn).mover.get());
        ir.when(
          goesOn,
          () => present.set(run.eq(RUN.lonePass).select(RUN.passAndOneMore, RUN.other)),
          () => {
            earlier.update((count) => run.select(count.add(1).atMost(rt.equipment.players), 0));
            present.set(isPass);
          },
        );
      });
    });
  }

  allPassed(): Expr {
    const { rt } = this;
    const last = rt.use(LastMove);
    if (rt.equipment.players === 1) return last.flags.get().and(1);
    return ir.all(
      this.present.get().eq(RUN.lonePass),
      () => this.earlier.get().ge(rt.equipment.players - 1),
      () => last.mover.get().eq(rt.use(Turn).mover.get()),
    );
  }
}
