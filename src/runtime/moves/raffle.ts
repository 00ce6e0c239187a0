/**
 * Picking a move where there are few pieces and each has few moves, as in a race. Every candidate gets a slip, and slips
 * are drawn and thrown away until one is a move. Unlike the lottery this never starts again, so it can follow a roll.
 */
import { type Expr, type Func, type Int, ir } from "../../ir/index.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import type { Entrant } from "./lottery.js";
import { Sampler } from "./sampler.js";
import type { Sink } from "./sink.js";
import { Streams } from "./streams.js";

export const RAFFLE = "after a roll, a playout tries the pieces in random order until one has a move";

/** A slip lies on the spare stack, and has 16 bits for each of these. */
const SLIP = { from: 0, level: 16, ticket: 32, entrant: 48 } as const;
const SLIP_BYTES = 8;

export class Raffle {
  private readonly entrants = new Set<Entrant>();

  constructor(private readonly rt: Runtime) {}

  /** Writes slips for the first `count` tickets of a piece. */
  enter(entrant: Entrant, from: Expr, level: Expr, count: Int): void {
    const streams = this.rt.use(Streams);
    this.entrants.add(entrant);
    const place = ir.pin(from.or(level.shl(SLIP.level)).wide());
    const first = streams.takeSpare(entrant.tickets * SLIP_BYTES);
    for (let ticket = 0; ticket < entrant.tickets; ticket++) {
      const kind = (BigInt(entrant.number) << BigInt(SLIP.entrant)) | (BigInt(ticket) << BigInt(SLIP.ticket));
      ir.store("i64", first, place.or(ir.i64(kind)), ticket * SLIP_BYTES);
    }
    if (ir.int(count).constant !== entrant.tickets) streams.spare.set(first.add(ir.int(count).mul(SLIP_BYTES)));
  }

  /** Like `out.offersAny`. If the moves of `body` would be all that there are, its pieces may enter a raffle. */
  offersAny(out: Sink, body: (out: Sink) => void): Expr {
    if (!out.mode.raffled || out.mode.sole !== "this") return out.offersAny(body);
    const { spare } = this.rt.use(Streams);
    return out.offersAny((sink) => {
      const slips = ir.hold(spare);
      body(sink.with({ pooled: "next" }));
      ir.when(spare.ne(slips), () => ir.callHot(this.drawing(), slips));
    });
  }

  /** The moves that went to the sampler have a slip each too, and the one that it kept stands for them. */
  private drawing(): Func {
    const { rt } = this;
    // Functions are built after the rule that first asks for them, so every entrant is known by then.
    return rt.func("draw slips", { params: 1 }, (slips) => {
      const { spare } = rt.use(Streams);
      const { seen } = rt.use(Sampler);
      const left = ir.variable(spare.sub(slips).shrU(3));
      ir.loopWhile(
        () => left.gt(0),
        (loop) => {
          const drawn = ir.pin(rt.use(Random).below(left.add(seen)));
          ir.when(drawn.ge(left), loop.break);
          const address = slips.add(drawn.shl(3));
          this.tryOut(ir.load("i64", address), () => {
            seen.increment();
            loop.break();
          });
          left.increment(-1);
          ir.store("i64", address, ir.load("i64", slips.add(left.shl(3))));
        },
      );
      spare.set(slips);
    });
  }

  private tryOut(slip: Expr, won: () => void): void {
    const part = (name: keyof typeof SLIP) => slip.shrU(SLIP[name]).narrow().and(0xffff);
    const attempt = ({ func, tickets }: Entrant) =>
      ir.when(ir.callHot(func, part("from"), part("level"), tickets > 1 ? part("ticket") : 0), won);
    const entrants = [...this.entrants];
    if (entrants.length === 1) attempt(entrants[0]);
    else
      ir.dispatch(
        part("entrant"),
        entrants.map((entrant) => ({ values: [entrant.number], body: () => attempt(entrant) })),
      );
  }
}
