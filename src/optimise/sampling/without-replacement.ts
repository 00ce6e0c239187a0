/**
 * Rejection sampling without replacement, for few pieces with few moves each, as in a race. Every candidate is listed,
 * and they are drawn and thrown away until one is a move. It never has to start again, so it can follow a roll.
 */
import { type Expr, type Func, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Random, Streams } from "../../runtime/index.js";
import type { Proposal } from "./rejection.js";
import { ReservoirSampler } from "./reservoir.js";

/** A candidate lies on the spare stack, and has 16 bits for each of these. */
const CANDIDATE = { from: 0, level: 16, index: 32, proposal: 48 } as const;
const CANDIDATE_BYTES = 8;

export class SamplerWithoutReplacement {
  private readonly proposals = new Set<Proposal>();

  constructor(private readonly rt: Runtime) {}

  /** Lists the first `count` candidates of a piece. */
  enter(proposal: Proposal, from: Expr, level: Expr, count: Int): void {
    const streams = this.rt.use(Streams);
    this.proposals.add(proposal);
    const place = ir.pin(from.or(level.shl(CANDIDATE.level)).wide());
    const first = streams.takeSpare(proposal.candidates * CANDIDATE_BYTES);
    for (let index = 0; index < proposal.candidates; index++) {
      const kind = (BigInt(proposal.number) << BigInt(CANDIDATE.proposal)) | (BigInt(index) << BigInt(CANDIDATE.index));
      ir.store("i64", first, place.or(ir.i64(kind)), index * CANDIDATE_BYTES);
    }
    if (ir.int(count).constant !== proposal.candidates)
      streams.spare.set(first.add(ir.int(count).mul(CANDIDATE_BYTES)));
  }

  /** Runs `body`, and draws among the candidates that it enters. */
  drawAmong(body: () => void): void {
    const { spare } = this.rt.use(Streams);
    const first = ir.hold(spare);
    body();
    ir.when(spare.ne(first), () => ir.callHot(this.drawing(), first));
  }

  /** The moves that went to the reservoir count as a candidate each too, and the one that it kept stands for them. */
  private drawing(): Func {
    const { rt } = this;
    // Functions are built after the rule that first asks for them, so every proposal is known by then.
    return rt.func("draw without replacement", { params: 1 }, (first) => {
      const { spare } = rt.use(Streams);
      const { seen } = rt.use(ReservoirSampler);
      const left = ir.variable(spare.sub(first).shrU(3));
      ir.loopWhile(
        () => left.gt(0),
        (loop) => {
          const drawn = ir.pin(rt.use(Random).below(left.add(seen)));
          ir.when(drawn.ge(left), loop.break);
          const address = first.add(drawn.shl(3));
          this.tryOut(ir.load("i64", address), () => {
            seen.increment();
            loop.break();
          });
          left.increment(-1);
          ir.store("i64", address, ir.load("i64", first.add(left.shl(3))));
        },
      );
      spare.set(first);
    });
  }

  private tryOut(candidate: Expr, accept: () => void): void {
    const part = (name: keyof typeof CANDIDATE) => candidate.shrU(CANDIDATE[name]).narrow().and(0xffff);
    const attempt = ({ func, candidates }: Proposal) =>
      ir.when(ir.callHot(func, part("from"), part("level"), candidates > 1 ? part("index") : 0), accept);
    const proposals = [...this.proposals];
    if (proposals.length === 1) attempt(proposals[0]);
    else
      ir.dispatch(
        part("proposal"),
        proposals.map((proposal) => ({ values: [proposal.number], body: () => attempt(proposal) })),
      );
  }
}
