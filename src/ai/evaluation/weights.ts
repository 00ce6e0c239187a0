/**
 * The weights of the features, learnt by a Kalman filter without covariances. An example moves each by as much as it is
 * still in doubt. So rare features learn fast, and few games suffice.
 */
import type { Features } from "./features.js";

/** The variance of an example. It is above that of a result, since the positions of one game are much alike. */
const NOISE = 3;

/** From a sum of weights to a value between -1 and 1. Unlike tanh, it still tells large sums apart. */
const squash = (sum: number): number => sum / Math.sqrt(1 + sum * sum);

export class Weights {
  readonly values: Float32Array;
  readonly variances: Float32Array;
  /** Play changes as the weights do, so this share of a doubt stays. */
  leastDoubt = 0.01;
  /** The example at hand: each feature's amount, and those that have one. */
  private readonly amounts: Float64Array;
  private readonly isPresent: Uint8Array;
  private readonly present: Int32Array;
  private count = 0;

  constructor(readonly features: Features) {
    this.values = Float32Array.from(features.guesses);
    this.variances = Float32Array.from(features.doubts, (doubt) => doubt * doubt);
    this.amounts = new Float64Array(this.values.length);
    this.isPresent = new Uint8Array(this.values.length);
    this.present = new Int32Array(this.values.length);
  }

  /** Adds to the example at hand the input whose linear weight lies at `place`. */
  observe(place: number, amount: number): void {
    const { starts, ends, ids, amounts } = this.features;
    for (let i = starts[place]; i < ends[place]; i++) {
      const id = ids[i];
      if (!this.isPresent[id]) this.present[this.count++] = id;
      this.isPresent[id] = 1;
      this.amounts[id] += amount * amounts[i];
    }
  }

  /** Moves the value of the example at hand towards `target`, and forgets it. */
  learn(target: number): void {
    const { values, variances, amounts, present, count, leastDoubt } = this;
    const { doubts } = this.features;
    let sum = 0;
    let spread = 0;
    for (let i = 0; i < count; i++) {
      const id = present[i];
      sum += values[id] * amounts[id];
      spread += variances[id] * amounts[id] * amounts[id];
    }
    const slope = Math.max(0.1, 1 / ((1 + sum * sum) * Math.sqrt(1 + sum * sum)));
    const gain = slope / (NOISE + slope * slope * spread);
    const error = target - squash(sum);
    for (let i = 0; i < count; i++) {
      const id = present[i];
      const pull = variances[id] * amounts[id];
      values[id] += gain * pull * error;
      variances[id] = Math.max(leastDoubt * doubts[id] * doubts[id], variances[id] - gain * slope * pull * pull);
      amounts[id] = 0;
      this.isPresent[id] = 0;
    }
    this.count = 0;
  }

  /** Sums the features into the linear weight of each input. */
  fold(into: Float32Array): void {
    const { starts, ends, ids, amounts, places } = this.features;
    for (const place of places) {
      let weight = 0;
      for (let i = starts[place]; i < ends[place]; i++) weight += this.values[ids[i]] * amounts[i];
      into[place] = weight;
    }
  }
}
