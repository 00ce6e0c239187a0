import type { Game } from "../../engine/index.js";
import { Companion, Link } from "../companion.js";
import type { Region } from "../heap.js";
import type { Judge } from "../judge.js";
import type { Simulator } from "../simulator.js";
import { worthsOf } from "./features.js";
import { addGreedy, type GreedyExports } from "./greedy.js";
import { Inputs } from "./inputs.js";
import { EXAMPLE, Plan } from "./plan.js";
import type { Survey } from "./survey.js";
import { addValue, type ValueExports } from "./value.js";

/** The form of a game's evaluation, and its compiled code. It holds no weights. */
export class Architecture {
  readonly inputs: Inputs;
  readonly plan: Plan;
  readonly module: WebAssembly.Module;

  constructor(game: Game, survey: Survey) {
    this.inputs = new Inputs(game, survey);
    this.plan = new Plan(this.inputs);
    const companion = new Companion(game.manifest);
    const region = companion.region("evaluator");
    addGreedy(companion, this.plan, region, addValue(companion, this.plan, region));
    this.module = companion.compile();
  }
}

/** Applies weights to the live state of a simulator. */
export class Evaluator implements Judge {
  version = 0;
  readonly seeksCaptures: boolean;
  readonly worths: readonly number[];
  private readonly region: Region;
  private readonly link: Link<ValueExports & GreedyExports>;
  private weights: Float32Array | undefined;
  private isLoaded = false;

  constructor(
    private readonly sim: Simulator,
    readonly architecture: Architecture,
  ) {
    const { plan, module, inputs } = architecture;
    const { captureRate, placementRate } = inputs.survey;
    // In a sampled world, captures would be sought with knowledge that no player has.
    const isOpen = !sim.hasChance && !sim.game.hidesInformation;
    this.seeksCaptures = isOpen && captureRate > 0 && captureRate < 0.5 && placementRate < 0.95;
    this.worths = worthsOf(inputs);
    this.region = sim.heap.reserve(plan.bytes);
    this.link = new Link(sim, module, { evaluator: this.region });
  }

  /** The weights must not change afterwards. */
  use(weights: Float32Array): this {
    if (weights === this.weights) return this;
    this.weights = weights;
    this.isLoaded = false;
    this.version++;
    return this;
  }

  /** Ask for them anew in each `Simulator.run`. */
  get exports(): ValueExports & GreedyExports {
    const { exports } = this.link;
    const { plan } = this.architecture;
    const { words } = this.sim;
    const { address } = this.region;
    if (this.isLoaded || !this.weights) return exports;
    for (const { at, values } of plan.tables) words.set(values, (address + at) >> 2);
    new Float32Array(words.buffer, address + plan.weights).set(this.weights);
    exports.quantise();
    this.isLoaded = true;
    return exports;
  }

  evaluation(): ValueExports["value"] {
    return this.exports.value;
  }

  /** The words that `record` wrote last, as a view of the module's memory. */
  get example(): Int32Array {
    const { words } = this.sim;
    const at = (this.region.address + this.architecture.plan.example) >> 2;
    return words.subarray(at, at + words[at + EXAMPLE.words]);
  }
}
