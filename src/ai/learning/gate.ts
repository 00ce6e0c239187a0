/** Gating: the trials that weights must pass before an agent uses them. */
import type { Outcome, Tally, Task, Trial } from "./actor.js";
import { lead, sampleOf } from "./statistics.js";

/** Work that hands out tasks, all of which may run at once, and is given their outcomes in the same order. */
export type Program<T> = Generator<readonly Task[], T, readonly Outcome[]>;

type Weights = Float32Array | undefined;

const ROUNDS_A_TASK = 8;
/** How many standard errors below random play show that a seat does worse, and not by chance. */
const WORSE = 2.5;

export class Gate {
  positions = 0;

  constructor(
    private readonly players: number,
    private readonly depth: number,
    private readonly rounds: number,
    private readonly nextSeed: () => number,
  ) {}

  /**
   * The share of the points that `one` takes from `other`, over all seats, and its lead in standard errors. Where the seat
   * alone has decided every game, whoever wins sooner leads.
   */
  *compare(one: Weights, other: Weights): Program<{ share: number; lead: number }> {
    const { points, haste } = yield* this.play(one, other, this.rounds);
    const own = sampleOf(points.flat());
    const isBySeat = own.mean === 0.5 && points.every((seat) => seat.every((share) => share === seat[0]));
    if (this.players === 2)
      return { share: own.mean, lead: isBySeat ? Math.sign(haste) : (own.mean - 0.5) / own.error };
    const theirs = sampleOf((yield* this.play(other, one, this.rounds)).points.flat());
    return { share: (1 + own.mean - theirs.mean) / 2, lead: lead(own, theirs) };
  }

  /** It fails if a seat does worse than a random player in that seat, or if all together do no better. */
  *againstRandom(one: Weights): Program<{ share: number; fails: boolean }> {
    const rounds = Math.min(64, this.rounds);
    const { points: own } = yield* this.play(one, undefined, rounds);
    const { points: random } = yield* this.play(undefined, undefined, 2 * rounds);
    const isWorse = own.some((points, seat) => lead(sampleOf(points), sampleOf(random[seat])) < -WORSE);
    const [all, usual] = [own, random].map((points) => sampleOf(points.flat()));
    // A few games cannot show that there is no gain.
    const isNoBetter = lead(all, usual) < (rounds >= 16 ? 0 : -1);
    return { share: all.mean, fails: isWorse || isNoBetter };
  }

  private *play(one: Weights, rest: Weights, rounds: number): Program<Omit<Tally, "positions">> {
    const tasks = Array.from({ length: Math.ceil(rounds / ROUNDS_A_TASK) }, (_, i): Trial => {
      const share = Math.min(ROUNDS_A_TASK, rounds - i * ROUNDS_A_TASK);
      return { kind: "trial", seed: this.nextSeed(), rounds: share, depth: this.depth, one, rest };
    });
    const tallies = (yield tasks) as readonly Tally[];
    for (const { positions } of tallies) this.positions += positions;
    return {
      points: Array.from({ length: this.players }, (_, seat) => tallies.flatMap(({ points }) => points[seat])),
      haste: tallies.reduce((sum, { haste }) => sum + haste, 0),
    };
  }
}
