/** Which search suits a game, and how it is set up. */
import type { Game } from "../engine/index.js";
import { AlphaBeta } from "./alphabeta.js";
import { type Architecture, Evaluator } from "./evaluation/evaluator.js";
import type { Inputs } from "./evaluation/inputs.js";
import type { Progress } from "./learning/model.js";
import { Mcts } from "./mcts.js";
import type { Search } from "./search.js";
import type { Simulator } from "./simulator.js";

export type Method = "mcts" | "alphabeta";

/** What a search takes from training. */
export interface Lesson {
  readonly architecture: Architecture;
  /** Missing if none have passed the gate. Only finished games then say who is ahead. */
  readonly weights: Float32Array | undefined;
  readonly method: Method;
}

const LONG_PLAYOUT = 400;
const SHORT_PLAYOUT = 10;
/** Room in a table for the positions of one iteration. */
const TABLE_BYTES = 512;
const RARELY = 0.005;

/** The evaluation counts pieces, which says nothing of a hand of cards, and a deal is soon played out. */
export const profitsFromTraining = (game: Game): boolean => !game.manifest.features.cards;

/** Sowing also starts and ends a move on one site, but it heaps pieces up. */
const placesPieces = ({ game, survey }: Inputs) =>
  survey.placementRate > 0.8 && !(game.manifest.pieces.counted && survey.largestPile > 1 && survey.changeRate > 0.2);

/** Pieces only ever join the board, and no line of them counts. */
export const onlyFillsUp = (inputs: Inputs): boolean =>
  placesPieces(inputs) && inputs.survey.changeRate < RARELY && inputs.groups.length === 0;

/** Whether the evaluation has found a score, or freedom of movement, to go by. */
function hasRunningCount({ game, survey }: Inputs, { countsMoves, curve }: Progress): boolean {
  const hasScore = survey.scalars.some(({ name }) => name === game.manifest.fields.score.name);
  return hasScore || (countsMoves && curve.length > 0);
}

/** Until a duel has settled the method, it follows from what random play and self-play have shown. */
export function lessonOf(architecture: Architecture, champion: Float32Array, progress: Progress): Lesson {
  const { inputs } = architecture;
  const { players, manifest, hidesInformation } = inputs.game;
  if (!progress.isTrusted) return { architecture, weights: undefined, method: "mcts" };
  const suitsDepth = players === 2 || (players > 2 && !hidesInformation);
  const isBlind = onlyFillsUp(inputs) && !hasRunningCount(inputs, progress);
  const isTactical = suitsDepth && !manifest.features.simultaneous && !isBlind;
  return { architecture, weights: champion, method: progress.method ?? (isTactical ? "alphabeta" : "mcts") };
}

/** `work` is roughly the iterations of a move, which a table need not outgrow. */
export function createSearch(
  method: Method,
  sim: Simulator,
  lesson: Lesson | undefined,
  bytes: number,
  work: number,
): Search {
  if (!lesson) return new Mcts(sim, { exploration: 0.5, sharesMoves: false, horizon: LONG_PLAYOUT }, bytes);
  const { architecture, weights } = lesson;
  const { inputs } = architecture;
  const judge = new Evaluator(sim, architecture).use(weights ?? new Float32Array(inputs.at.end));
  if (method === "alphabeta") return new AlphaBeta(sim, judge, Math.min(bytes / 2, TABLE_BYTES * Math.max(128, work)));
  // A piece that is put down is worth much the same whenever that happens, and such games fill up and end by themselves.
  const places = placesPieces(inputs);
  const playsOn = !weights || places || inputs.survey.changeRate < RARELY || sim.players === 1;
  const horizon = playsOn ? LONG_PLAYOUT : SHORT_PLAYOUT;
  return new Mcts(sim, { exploration: places ? 0.1 : 0.5, sharesMoves: places, horizon, judge }, bytes);
}
