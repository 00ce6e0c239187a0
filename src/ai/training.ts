/** The training of each game's evaluation by self-play, which all agents share. */
import type { Game } from "../engine/index.js";
import type { Model } from "./evaluation/model.js";
import { Trainer } from "./evaluation/trainer.js";
import { Budget, breathe } from "./search.js";

/** Training is done after this many iterations or seconds. */
const MOST_ITERATIONS = 1 << 17;
const MOST_SECONDS = 3;
/** Self-play sees everything, so it teaches less where players do not. */
const MOST_SECONDS_IF_HIDDEN = 0.4;
/** The survey of a slow game is cut short after this long. */
const SURVEY_SECONDS = 0.2;
const SLICE_ITERATIONS = 4096;

interface Entry {
  readonly trainer: Trainer;
  seconds: number;
}

const trainers = new WeakMap<Game, Map<number | "timed", Entry>>();

function entryOf(game: Game, key: number | "timed"): Entry {
  const entries = trainers.get(game) ?? new Map<number | "timed", Entry>();
  const entry = entries.get(key) ?? { trainer: new Trainer(game), seconds: 0 };
  trainers.set(game, entries.set(key, entry));
  return entry;
}

/** Spends at most this long on training that goes on from move to move, and gives the model as it stands. */
export async function trainFor(game: Game, seconds: number, signal?: AbortSignal): Promise<Model | undefined> {
  const budget = new Budget(Number.POSITIVE_INFINITY, seconds);
  const entry = entryOf(game, "timed");
  const { trainer } = entry;
  const most = game.hidesInformation ? MOST_SECONDS_IF_HIDDEN : MOST_SECONDS;
  while (!trainer.isDone && trainer.spent < MOST_ITERATIONS && entry.seconds < most && !budget.isLate) {
    const began = performance.now();
    budget.beginSlice(SLICE_ITERATIONS);
    trainer.work(budget);
    entry.seconds += (performance.now() - began) / 1000;
    if (entry.seconds > SURVEY_SECONDS) trainer.conclude();
    if (!budget.isLate) await breathe(signal);
  }
  return trainer.model;
}

/** The model after training whose length follows from the iterations of a move, and so is always the same. */
export async function trainFully(game: Game, iterations: number, signal?: AbortSignal): Promise<Model> {
  const length = Math.min(MOST_ITERATIONS, 4 ** Math.ceil(Math.log2(Math.max(1024, 64 * iterations)) / 2));
  const { trainer } = entryOf(game, length);
  while (!trainer.isDone && trainer.spent < length) {
    const budget = new Budget(length - trainer.spent, Number.POSITIVE_INFINITY);
    budget.beginSlice(SLICE_ITERATIONS);
    trainer.work(budget);
    await breathe(signal);
  }
  const model = trainer.conclude();
  model.weights.isSettled = true;
  return model;
}
