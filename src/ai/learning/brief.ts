/** What an agent that has no model learns by itself. It depends on the game alone, and all agents of a game share it. */
import type { Game } from "../../engine/index.js";
import { Architecture } from "../evaluation/evaluator.js";
import type { Lesson } from "../methods.js";
import { breathe } from "../search.js";
import { Actor, survey } from "./actor.js";
import { duel, isInDoubt } from "./duel.js";
import { identityOf, Model } from "./model.js";
import { alone, finish } from "./pace.js";
import { cacheModel } from "./shelf.js";
import { Trainer } from "./trainer.js";

/** With iterations, it learns from this many positions for each, rounded up to a power of 4 within these bounds. */
const POSITIONS_AN_ITERATION = 4096;
/** Luck decides much of a game with chance, so it takes more games to learn. */
const CHANCE_FACTOR = 4;
const [FEWEST_POSITIONS, MOST_POSITIONS] = [1 << 14, 1 << 21];
/** A small game needs fewer: it plays at most one game for this many positions, and at most this many in all. */
const POSITIONS_A_GAME = 128;
const MOST_GAMES = { counted: 5000, timed: 40_000 };
/** With a clock, the stages double from the first on, until this many seconds are spent. */
const FIRST_STAGE = 1 << 16;
const MOST_SECONDS = 3;
/** Self-play sees everything, so it teaches less where players do not. */
const MOST_SECONDS_IF_HIDDEN = 0.4;
/** The survey of a slow game is cut short after this long. */
const SURVEY_SECONDS = 0.2;
const DUEL_AFTER = 1 << 20;
const SEED = 1;
const SLICE_MILLISECONDS = 50;

/** Training that can stop at any point and go on later, also for another agent. */
class Course {
  trainer: Trainer | undefined;
  seconds = 0;
  isDone = false;
  readonly work: Generator<void, void>;

  constructor(
    private readonly game: Game,
    positions: number | undefined,
  ) {
    this.work = this.learn(positions);
  }

  private *learn(positions: number | undefined): Generator<void, void> {
    const isEnough = () => positions === undefined && this.seconds > SURVEY_SECONDS;
    const surveyed = yield* survey(this.game, isEnough);
    yield;
    const architecture = new Architecture(this.game, surveyed);
    yield;
    const trainer = new Trainer(architecture, SEED);
    const { progress } = trainer;
    const actor = new Actor(architecture);
    this.trainer = trainer;
    yield;
    const mostGames = positions ? Math.min(MOST_GAMES.counted, positions / POSITIONS_A_GAME) : MOST_GAMES.timed;
    const hasPlayedEnough = () => progress.games >= mostGames;
    do {
      yield* alone(trainer.stage(positions ?? Math.max(FIRST_STAGE, progress.positions), hasPlayedEnough), actor);
      if (positions || isInDoubt(trainer.lesson) || progress.positions >= DUEL_AFTER)
        progress.method ??= yield* duel(trainer.lesson, progress.positions / 2, SEED);
    } while (!positions && !hasPlayedEnough());
    actor.release();
    this.isDone = true;
  }
}

const courses = new WeakMap<Game, Map<number | undefined, Course>>();

function courseOf(game: Game, positions?: number): Course {
  const known = courses.get(game) ?? new Map<number | undefined, Course>();
  const course = known.get(positions) ?? new Course(game, positions);
  courses.set(game, known.set(positions, course));
  return course;
}

/** Spends at most this long on training that goes on from move to move, and gives what has been learnt so far. */
export async function learnFor(game: Game, seconds: number, signal?: AbortSignal): Promise<Lesson | undefined> {
  const course = courseOf(game);
  const most = game.hidesInformation ? MOST_SECONDS_IF_HIDDEN : MOST_SECONDS;
  let now = performance.now();
  const deadline = now + 1000 * seconds;
  for (let breath = now + SLICE_MILLISECONDS; !course.isDone && course.seconds < most && now < deadline; ) {
    if (now >= breath) {
      await breathe(signal);
      now = performance.now();
      breath = now + SLICE_MILLISECONDS;
    }
    course.work.next();
    const began = now;
    now = performance.now();
    course.seconds += (now - began) / 1000;
    if (course.trainer && (course.isDone || course.seconds >= most))
      await cacheModel(game, new Model(identityOf(game), SEED, [course.trainer.checkpoint]));
  }
  return course.trainer?.lesson;
}

/** Training whose length follows from the iterations of a move, and so is always the same. */
export async function learnFully(game: Game, iterations: number, signal?: AbortSignal): Promise<Lesson | undefined> {
  let positions = FEWEST_POSITIONS;
  const isLucky = game.manifest.features.chanceInPlay && !game.hidesInformation;
  const wanted = POSITIONS_AN_ITERATION * iterations * (isLucky ? CHANCE_FACTOR : 1);
  while (positions < Math.min(MOST_POSITIONS, wanted)) positions *= 4;
  const course = courseOf(game, Math.min(MOST_POSITIONS, positions));
  if (!course.isDone) await finish(course.work, signal);
  return course.trainer?.lesson;
}
