/** Which search suits a game, and how it is set up. */
import type { Game } from "../engine/index.js";
import { AlphaBeta } from "./alphabeta.js";
import { Evaluator } from "./evaluation/evaluator.js";
import type { Model } from "./evaluation/model.js";
import { judgeOf } from "./judge.js";
import { Mcts } from "./mcts.js";
import type { Question, Search } from "./search.js";
import type { Simulator } from "./simulator.js";

export type Method = "mcts" | "alphabeta";

/** Aims that the evaluation has no term for, so that only a finished game shows who is ahead. */
const SHAPES = ["Connection", "Group", "Loop", "Territory", "Pattern", "EnclosureCapture"];
const LONG_PLAYOUT = 400;
const SHORT_PLAYOUT = 10;
/** Room in a table for the positions of one iteration. */
const TABLE_BYTES = 512;

export const isAboutShapes = (game: Game): boolean => game.concepts.some((concept) => SHAPES.includes(concept));
/** The evaluation counts pieces, which says nothing of a hand of cards, and a deal is soon played out. */
export const profitsFromTraining = (game: Game): boolean => !game.manifest.features.cards;
const placesPieces = (game: Game, { survey }: Model) => survey.placementRate > 0.8 && !game.concepts.includes("Sowing");

export function methodFor({ game }: Question, model: Model | undefined): Method {
  if (!model || game.manifest.features.simultaneous) return "mcts";
  const hasTactics = !placesPieces(game, model) || model.survey.captureRate > 0.005 || model.windows !== undefined;
  return game.players === 2 && (hasTactics || !isAboutShapes(game)) ? "alphabeta" : "mcts";
}

/** `work` is roughly the iterations of a move, which a table need not outgrow. */
export function createSearch(
  method: Method,
  sim: Simulator,
  model: Model | undefined,
  bytes: number,
  work: number,
): Search {
  const { game } = sim;
  if (!model) return new Mcts(sim, { exploration: 0.5, sharesMoves: false, horizon: LONG_PLAYOUT }, bytes);
  const judge = judgeOf(sim, new Evaluator(sim, model));
  if (method === "alphabeta") return new AlphaBeta(sim, judge, Math.min(bytes / 2, TABLE_BYTES * Math.max(128, work)));
  // A piece that is put down is worth much the same whenever that happens, and such games fill up and end by themselves.
  const places = placesPieces(game, model);
  const playsOn = places || isAboutShapes(game) || game.players === 1;
  const horizon = playsOn ? LONG_PLAYOUT : SHORT_PLAYOUT;
  return new Mcts(sim, { exploration: places ? 0.1 : 0.5, sharesMoves: places, horizon, judge }, bytes);
}
