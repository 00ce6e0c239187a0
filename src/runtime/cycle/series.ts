/** What a subgame knows of the match that it is part of. */
import { ir } from "../../ir/index.js";
import { Streams } from "../moves/streams.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "../state/layout.js";

/** The feature of a game that is compiled as part of a match. */
export const SUBGAME = "subgame";

export class Series {
  /** The place in the match's list of the subgame at hand, and once that has been judged, of the next. */
  readonly place: Field;
  /** How many subgames have been judged. */
  readonly finished: Field;
  /** By player, with places for Neutral and Shared. */
  readonly score: Field;
  /** Whether the match's own end rules are being built. */
  judging = false;

  constructor(private readonly rt: Runtime) {
    const field = (name: string, length = 1) => rt.layout.field(name, { role: "rules", length }).keep();
    this.place = field("subgame");
    this.finished = field("subgames finished");
    this.score = field("match score", rt.equipment.players + 2);
  }

  /** The fields that pass from one subgame to the next, in the order in which the host writes them at the top. */
  get carried(): readonly Field[] {
    return [this.place, this.finished, this.score];
  }

  takeOver(): void {
    const { top } = this.rt.use(Streams);
    let offset = 0;
    for (const field of this.carried) {
      ir.copy(field.start(), top.add(offset), field.bytes);
      offset += field.bytes;
    }
  }
}
