import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";

/** What the rules note about each player besides a score. Each array has a place for Neutral, every player and Shared. */
export class Accounts {
  /** `(value Player ...)` */
  readonly value: Field;
  /** What each has to bet with, or has bet. */
  readonly amount: Field;
  readonly pot: Field;
  /** The mask of the players for whom any event has been triggered. */
  readonly triggered: Field;

  constructor({ layout, equipment: { players } }: Runtime) {
    const length = players + 2;
    this.value = layout.field("player value", { role: "rules", length, initial: -1 });
    this.amount = layout.field("amount", { role: "situation", length });
    this.pot = layout.field("pot", { role: "rules" });
    this.triggered = layout.field("triggered", { role: "situation" });
  }
}
