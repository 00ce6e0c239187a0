/**
 * The weights of a linear evaluation, learned by a Kalman filter without covariances. Each starts from a guess and a
 * doubt, and an example moves it by as much as it is still in doubt. So rare features learn fast, and few games suffice.
 */

/** The variance of an example. It is above that of a result, since the positions of one game are much alike. */
const NOISE = 3;
/** Play changes as the weights do, so this share of a doubt always stays. */
const LEAST_DOUBT = 0.01;

/** From a sum of weights to a value between -1 and 1. Unlike tanh, it still tells large sums apart. */
export const squash = (sum: number): number => sum / Math.sqrt(1 + sum * sum);

export class Weights {
  readonly values: number[] = [];
  /** Once learning is over, a new feature keeps each caller's guess, or one match would change how the next is played. */
  isSettled = false;
  private readonly ids = new Map<string, number>();
  private readonly variances: number[] = [];
  private readonly floors: number[] = [];
  /** The example at hand: each feature's amount, and those that have one. */
  private readonly amounts: number[] = [];
  private readonly present: number[] = [];

  /** The number of a feature. The first call for a name sets its guess and the standard deviation of that. */
  id(name: string, guess: number, doubt: number): number {
    const key = this.isSettled && !this.ids.has(name) ? `${name} at ${guess}` : name;
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    this.ids.set(key, this.values.length);
    this.variances.push(doubt * doubt);
    this.floors.push(LEAST_DOUBT * doubt * doubt);
    this.amounts.push(0);
    return this.values.push(guess) - 1;
  }

  /** Adds to the example at hand. */
  observe(id: number, amount: number): void {
    if (this.amounts[id] === 0) this.present.push(id);
    this.amounts[id] += amount || 0;
    this.amounts[id] ||= Number.MIN_VALUE;
  }

  /** Moves the value of the example at hand towards `target`, and forgets it. Gives the value that it had. */
  learn(target: number): number {
    const { values, variances, amounts, present } = this;
    let sum = 0;
    let spread = 0;
    for (const id of present) {
      sum += values[id] * amounts[id];
      spread += variances[id] * amounts[id] ** 2;
    }
    const slope = Math.max(0.1, (1 + sum * sum) ** -1.5);
    const gain = slope / (NOISE + slope * slope * spread);
    const error = target - squash(sum);
    for (const id of present) {
      const pull = variances[id] * amounts[id];
      values[id] += gain * pull * error;
      variances[id] = Math.max(this.floors[id], variances[id] - gain * slope * pull * pull);
      amounts[id] = 0;
    }
    present.length = 0;
    return squash(sum);
  }
}
