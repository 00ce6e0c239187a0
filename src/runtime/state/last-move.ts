import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";

/** What the rules can recall of the last move. Start rules count as moves here. */
export class LastMove {
  readonly from: Field;
  readonly to: Field;
  readonly levelFrom: Field;
  readonly levelTo: Field;
  /** The flags of its record: site types, and whether it was a pass. */
  readonly flags: Field;
  readonly mover: Field;
  /** The sites of its last actions that have any, those of its consequences included. */
  readonly finalFrom: Field;
  readonly finalTo: Field;
  /** The same for the actions run so far, which the rules see only once the consequences are done. */
  readonly runningFrom: Field;
  readonly runningTo: Field;
  /** Where the first move of this turn began. */
  readonly turnFrom: Field;

  constructor({ layout }: Runtime) {
    const site = (name: string) => layout.field(name, { role: "rules", initial: -1 });
    this.from = site("last from");
    this.to = site("last to");
    this.levelFrom = site("last level from");
    this.levelTo = site("last level to");
    this.flags = layout.field("last flags", { role: "rules" });
    this.mover = layout.field("last mover", { role: "rules" });
    this.finalFrom = site("final from");
    this.finalTo = site("final to");
    this.runningFrom = layout.field("running from", { role: "derived", initial: -1 });
    this.runningTo = layout.field("running to", { role: "derived", initial: -1 });
    this.turnFrom = site("turn's first from");
  }
}
