/** What the end of a game is worth to a side. */
import { type Expr, type Func, ir } from "../../ir/index.js";
import { type Field, isKept, type Manifest } from "../../manifest/index.js";
import type { Searcher } from "./live.js";

/** A lead in score of this size counts half as much as the greatest. */
const HALF_LEAD = 4;
/** The share of the range of points in which payoffs up to the stake lie. */
const LINEAR = 0.9;

export const payoffsIn = ({ layout }: Manifest): Field | undefined =>
  layout.fields.find(({ name }) => name === "payoff");

export class Results {
  readonly payoffs: Field | undefined;
  private readonly points: Func;
  private readonly lead: Func;

  /** `stake` is the size of a large payoff. */
  constructor(
    private readonly live: Searcher,
    stake: number,
  ) {
    const payoffs = payoffsIn(live.manifest);
    this.payoffs = payoffs;
    this.points = live.module.func("points", { params: 1, result: "f64" }, (side) =>
      payoffs ? this.byPayoff(payoffs, stake, side) : this.byRank(side),
    );
    this.lead = live.module.func("lead", { params: 1, result: "f64" }, (side) => this.byScore(side));
  }

  /** From 0 to 1: by its payoff in a game that has them, and otherwise by its rank. */
  pointsOf(side: Expr): Expr {
    return ir.call(this.points, side);
  }

  /** From -1 to 1, by its margin in score. It settles a choice between equal results. */
  leadOf(side: Expr): Expr {
    return isKept(this.live.manifest.fields.score) ? ir.call(this.lead, side) : ir.f64(0);
  }

  private byRank(side: Expr): Expr {
    const { players } = this.live;
    const rank = this.live.rankOf(side);
    if (players === 1) return rank.eq(1).float();
    const share = ir
      .f64(players)
      .sub(rank)
      .div(players - 1);
    return rank.eq(0).select(0.5, share.atLeast(0).atMost(1));
  }

  /** Linear up to the stake, so that a mean of points is a mean of payoffs. Larger ones are squeezed into the rest. */
  private byPayoff(payoffs: Field, stake: number, side: Expr): Expr {
    const { live } = this;
    const isPaid = ir.variable(0);
    live.eachSide((other) => isPaid.set(isPaid.or(live.read(payoffs, other).ne(0))));
    const gain = live.read(payoffs, side).div(stake);
    const squeezed = gain
      .gt(0)
      .select(ir.f64(1), -1)
      .sub(ir.f64(1 - LINEAR).div(gain));
    const paid = gain.abs().le(1).select(gain.mul(LINEAR), squeezed).add(1).mul(0.5);
    // Another end rule may have ended the game. Alone, gaining nothing still beats a loss of something.
    return isPaid.select(paid, this.byRank(side).atLeast(live.players === 1 ? 0.5 : 0));
  }

  /** Whether a high score or a low one is good is read from the ranks, by the sign of their covariance. */
  private byScore(side: Expr): Expr {
    const { live } = this;
    const { score } = live.manifest.fields;
    const [own, rivals, covariance] = [0, 0, 0].map(() => ir.variable(ir.f64(0)));
    const allies = ir.variable(0);
    const points = this.byRank(side);
    const scoreOf = (other: Expr) => live.read(score, other).float();
    live.eachSide((other) =>
      ir.when(
        live.areAllies(side, other),
        () => {
          own.increment(scoreOf(other));
          allies.increment();
        },
        () => rivals.increment(scoreOf(other)),
      ),
    );
    const mean = own.div(allies);
    live.eachSide((other) => covariance.increment(this.byRank(other).sub(points).mul(scoreOf(other).sub(mean))));
    const margin = mean.sub(rivals.div(ir.int(live.players).sub(allies).atLeast(1)));
    return margin.div(margin.abs().add(HALF_LEAD)).mul(covariance.gt(0).sub(covariance.lt(0)));
  }
}
