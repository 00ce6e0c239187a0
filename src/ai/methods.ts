/** Which search suits a game, and how it is set up. */
import type { Game } from "../engine/game.js";
import { SIMULTANEOUS } from "../runtime/moves/makers.js";
import { AlphaBeta } from "./alphabeta.js";
import { Evaluator } from "./evaluation/evaluator.js";
import type { Model } from "./evaluation/model.js";
import { Mcts } from "./mcts.js";
import type { Question, Search } from "./search.js";
import { Simulator } from "./simulator.js";

export type Method = "mcts" | "alphabeta";

/** Aims that the evaluation has no term for. */
const SHAPES = ["Connection", "Group", "Loop", "Territory", "Pattern", "Enclosure capture"];

export function methodFor({ game }: Question, model: Model | undefined): Method {
  if (!model || game.players !== 2 || game.built.rt.has(SIMULTANEOUS)) return "mcts";
  return game.concepts.some((concept) => SHAPES.includes(concept)) ? "mcts" : "alphabeta";
}

/** `work` is roughly the iterations of a move, which a table need not outgrow. */
export function createSearch(
  method: Method,
  game: Game,
  model: Model | undefined,
  bytes: number,
  work: number,
): Search {
  const sim = new Simulator(game);
  if (!model) return new Mcts(sim, { exploration: 0.5, sharesMoves: false, horizon: 400 }, bytes);
  const evaluator = new Evaluator(sim, model);
  if (method === "alphabeta") return new AlphaBeta(sim, evaluator, Math.min(bytes / 2, Math.max(1 << 16, 512 * work)));
  const judge = (side: number, free: number) => {
    evaluator.census.read();
    return (1 + evaluator.value(side, free)) / 2;
  };
  const sharesMoves = model.survey.placementRate > 0.8 && !game.concepts.includes("Sowing");
  return new Mcts(sim, { exploration: sharesMoves ? 0.1 : 0.5, sharesMoves, horizon: 400, judge }, bytes);
}
