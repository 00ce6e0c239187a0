import type { Evaluator } from "./evaluation/evaluator.js";
import type { Simulator } from "./simulator.js";

/** What a search needs of an evaluation. */
export interface Judge {
  /**
   * The function that values the simulator's live state for a side, from -1 for a sure loss to 1 for a sure win. It may
   * use the stack from `free` on. A search asks for it inside `Simulator.run` before each stretch of work, and imports it
   * into its companion module, so the export of another companion is called without passing through JavaScript.
   */
  evaluation(): (side: number, free: number) => number;
  /** Changes whenever the values do. */
  readonly version: number;
  /** Whether alpha-beta follows up captures at its horizon (quiescence search). */
  readonly seeksCaptures: boolean;
  /** By kind of piece, in average pieces, for the order of captures. All are worth 1 without it. */
  readonly worths?: ArrayLike<number>;
}

export function judgeOf(sim: Simulator, evaluator: Evaluator): Judge {
  const { model } = evaluator;
  const { captureRate, placementRate } = model.survey;
  // In a sampled world, captures would be sought with knowledge that no player has.
  const isOpen = !sim.hasChance && !sim.game.hidesInformation;
  const evaluate = (side: number, free: number) => {
    evaluator.pieceList.read();
    return evaluator.value(side, free);
  };
  return {
    evaluation: () => evaluate,
    get version() {
      return model.version;
    },
    seeksCaptures: isOpen && captureRate > 0 && captureRate < 0.5 && placementRate < 0.95,
    worths: model.worths,
  };
}
