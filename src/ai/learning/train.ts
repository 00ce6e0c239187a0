/** Training that is asked for: stages that double in length, until a budget of time or of positions is spent. */
import { checkSeed, type Game, seededOutcome } from "../../engine/index.js";
import { Architecture } from "../evaluation/evaluator.js";
import type { Survey } from "../evaluation/survey.js";
import { onlyFillsUp, profitsFromTraining } from "../methods.js";
import { breathe } from "../search.js";
import { Actor, type Outcome, survey, type Task } from "./actor.js";
import { duel } from "./duel.js";
import type { Program } from "./gate.js";
import { identityOf, Model, partsOf } from "./model.js";
import { alone, finish } from "./pace.js";
import { useModel } from "./shelf.js";
import { Trainer } from "./trainer.js";

/** Does the tasks of one part of a game elsewhere, and gives their outcomes in order. */
export type Crew = (part: number, survey: Survey, tasks: readonly Task[]) => Promise<Outcome[]>;

export interface TrainOptions {
  /** How long to train. It is 10 seconds unless this or `positions` is given. */
  readonly seconds?: number;
  /** How many positions to look at. With a seed and no `seconds`, training gives the same model every time. */
  readonly positions?: number;
  readonly seed?: number;
  /** A model to go on from. The budget is added to what it has had. */
  readonly from?: Model;
  readonly signal?: AbortSignal;
  /** Told the share of the budget that is spent, and the positions so far. */
  onProgress?(done: number, positions: number): void;
  /** Given the model after each stage. */
  onStage?(model: Model): void;
  /** @internal */
  readonly crew?: Crew;
}

const USUAL_SECONDS = 10;
/** Where the board only fills up, the duel matters more than the weights, and an early stage leaves time for it. */
const FIRST_STAGE = { usual: 1 << 20, fillingUp: 1 << 17 };
const LARGEST_STAGE = 1 << 28;
/** Self-play ends after this share of the time that is left, for the gate to have the rest. */
const SELF_PLAY_SHARE = 0.78;
/** A gate that is still at work this much past the time is given up. */
const OVERTIME = 1.15;
/** The duel follows the first stage that ends past this share of the budget. */
const DUEL_AFTER = 0.15;
const SLICE_MILLISECONDS = 100;

function budgetOf({ seconds, positions }: TrainOptions): { seconds: number; positions: number } {
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
    throw new RangeError(`seconds must be a number above 0, not ${seconds}`);
  if (positions !== undefined && !(Number.isSafeInteger(positions) && positions > 0))
    throw new RangeError(`positions must be a whole number above 0, not ${positions}`);
  const unlimited = Number.POSITIVE_INFINITY;
  return { seconds: seconds ?? (positions ? unlimited : USUAL_SECONDS), positions: positions ?? unlimited };
}

/** Learns by self-play, and leaves the model with the game for all its agents. */
export async function train(game: Game, options: TrainOptions = {}): Promise<Model> {
  const model = await learn(game, options);
  useModel(game, model);
  return model;
}

export async function learn(game: Game, options: TrainOptions): Promise<Model> {
  const { from, signal, crew } = options;
  const whole = budgetOf(options);
  const seed = checkSeed(options.seed ?? from?.seed);
  const parts = partsOf(game);
  const lessons = from?.lessonsFor(game);
  const checkpoints = parts.map((_, i) => from?.checkpoints[i]);
  const model = () => new Model(identityOf(game), seed, [...checkpoints]);
  signal?.throwIfAborted();
  for (const [i, part] of parts.entries()) {
    if (!profitsFromTraining(part)) continue;
    const [began, before] = [performance.now(), model().positions - (checkpoints[i]?.progress.positions ?? 0)];
    const [time, positions] = [(1000 * whole.seconds) / parts.length, Math.ceil(whole.positions / parts.length)];
    const elapsed = () => performance.now() - began;
    const surveyed = lessons?.[i]
      ? undefined
      : await finish(
          survey(part, () => elapsed() > time / 4),
          signal,
        );
    const architecture = lessons?.[i]?.architecture ?? new Architecture(part, surveyed as Survey);
    const trainer = new Trainer(architecture, seededOutcome(seed, -1 - i, 2 ** 32), checkpoints[i]);
    const { progress } = trainer;
    const first = progress.positions;
    const done = () => Math.max(elapsed() / time, (progress.positions - first) / positions);
    const deadline = began + OVERTIME * time;
    const actor = new Actor(architecture);
    const perform = (tasks: readonly Task[]) => {
      options.onProgress?.((i + Math.min(1, done())) / parts.length, before + progress.positions);
      if (crew && tasks.length > 1) return crew(i, architecture.inputs.survey, tasks);
      return finish(alone(handOut(tasks), actor), signal, deadline);
    };
    const firstStage = FIRST_STAGE[onlyFillsUp(architecture.inputs) ? "fillingUp" : "usual"];
    for (let isLast = false; !isLast; ) {
      const left = first + positions - progress.positions;
      const usual = Math.min(LARGEST_STAGE, Math.max(firstStage, progress.positions));
      // A short last stage would have a short gate, which tells little.
      const rate = (progress.positions - first) / elapsed() || 0;
      isLast = left < 2 * usual || (rate > 0 && rate * (time - elapsed()) < 2 * usual);
      const stop = elapsed() + SELF_PLAY_SHARE * (time - elapsed());
      await conduct(
        trainer.stage(isLast ? left : usual, () => elapsed() >= stop),
        perform,
        signal,
        deadline,
      );
      isLast ||= elapsed() >= stop || done() >= 1;
      if (!progress.method && (isLast || done() > DUEL_AFTER)) {
        const match = duel(trainer.lesson, progress.positions / 2, seededOutcome(seed, i, 2 ** 30));
        progress.method = await finish(match, signal, began + time);
      }
      checkpoints[i] = trainer.checkpoint;
      options.onStage?.(model());
    }
    actor.release();
  }
  return model();
}

function* handOut(tasks: readonly Task[]): Program<readonly Outcome[]> {
  return yield tasks;
}

/** Runs a program to its end, or to the deadline. */
async function conduct(
  program: Program<void>,
  perform: (tasks: readonly Task[]) => Promise<readonly Outcome[] | undefined>,
  signal: AbortSignal | undefined,
  deadline: number,
): Promise<void> {
  let breath = performance.now() + SLICE_MILLISECONDS;
  for (let step = program.next([]); !step.done && performance.now() < deadline; ) {
    const outcomes = await perform(step.value);
    if (!outcomes) return;
    step = program.next(outcomes);
    if (performance.now() < breath) continue;
    await breathe(signal);
    breath = performance.now() + SLICE_MILLISECONDS;
  }
}
