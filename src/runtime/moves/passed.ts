/** The sites that a move passes over. It carries them only in a game that asks, as actions that do nothing. */
import { type Int, ir } from "../../ir/index.js";
import { Actions, action } from "../actions/action.js";
import type { Runtime } from "../runtime.js";
import { Regions, SiteSet } from "../sets/regions.js";
import type { Field } from "../state/layout.js";
import type { MoveRecord } from "./record.js";
import type { Sink } from "./sink.js";

/** The feature of a game whose rules ask for them. */
export const ASKS_BETWEEN = "between sites";

export const passOver = action<{ site: Int }>({ name: "pass over", apply: () => undefined });

export const carriesPassed = (out: Sink): boolean => out.mode.kind === "list" && out.rt.has(ASKS_BETWEEN);

export class Passed {
  /** Those of the last move. */
  private readonly bits: Field;

  constructor(private readonly rt: Runtime) {
    this.bits = rt.layout.field("last between", { role: "rules", width: "i64", length: rt.use(Regions).words });
  }

  last(): SiteSet {
    return new SiteSet(this.rt.use(Regions), this.bits.start());
  }

  /** Notes those of the move that becomes the last. */
  record(move: MoveRecord): void {
    this.bits.maintain(() => {
      this.last().clear();
      this.collect(move, this.last());
    });
  }

  collect(move: MoveRecord, into: SiteSet): void {
    const actions = this.rt.use(Actions);
    actions.forEachItem(move.actions, move.consequences, (item) =>
      ir.when(actions.is(item, "pass over"), () => into.add(ir.load("i32", item, 4))),
    );
  }
}
