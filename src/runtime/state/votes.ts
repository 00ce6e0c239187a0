import { type Expr, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";

const MOST_SUBJECTS = 64;
const UNDECIDED = -1;

/** Proposals stand until there are as many votes as players. What most of those votes say is decided, for one move. */
export class Votes {
  private readonly subjects: string[] = [];
  private readonly players: number;
  private readonly proposed: Field;
  private readonly cast: Field;
  private readonly ballots: Field;
  private readonly decision: Field;

  constructor({ layout, equipment: { players } }: Runtime) {
    this.players = players;
    this.proposed = layout.field("proposals", { role: "rules", width: "i64" });
    this.cast = layout.field("votes cast", { role: "rules", width: "u8" });
    this.ballots = layout.field("ballots", { role: "rules", width: "u8", length: Math.max(1, players) });
    this.decision = layout.field("decision", { role: "rules", width: "i8", initial: UNDECIDED });
  }

  isProposed(subject: string): Expr {
    return this.proposed.get().bit(this.numberOf(subject));
  }

  isDecided(subject: string): Expr {
    return this.decision.get().eq(this.numberOf(subject));
  }

  propose(subject: string): void {
    const bit = ir.i64(1).shl(this.numberOf(subject));
    this.proposed.update((mask) => mask.or(bit));
  }

  vote(subject: string): void {
    const earlier = this.cast.get();
    this.ballots.setAt(earlier, this.numberOf(subject));
    this.cast.set(earlier.add(1));
    ir.when(earlier.add(1).ge(this.players), () => {
      this.decision.maintain(() => this.countBallots());
      ir.range(0, this.players, (place) => this.ballots.set(0, place));
      this.cast.set(0);
      this.proposed.set(0);
    });
  }

  clearDecision(): void {
    this.decision.set(UNDECIDED);
  }

  private countBallots(): void {
    ir.range(0, this.players, (one) => {
      const subject = this.ballots.get(one);
      const support = ir.variable(0);
      ir.range(0, this.players, (other) => support.increment(this.ballots.get(other).eq(subject)));
      ir.when(support.mul(2).gt(this.players), () => this.decision.set(subject));
    });
  }

  private numberOf(subject: string): number {
    if (!this.subjects.includes(subject)) this.subjects.push(subject);
    if (this.subjects.length > MOST_SUBJECTS)
      throw new Fault("limit/votes", `A game may propose or vote on at most ${MOST_SUBJECTS} different things.`);
    return this.subjects.indexOf(subject);
  }
}
