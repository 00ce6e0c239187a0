import type { Game, Match, Move } from "../engine/index.js";
import { seededOutcome } from "../engine/index.js";
import { didYouMean } from "../language/index.js";
import { learnFor, learnFully } from "./learning/brief.js";
import { Model, partsOf } from "./learning/model.js";
import { cachedModel, modelOf } from "./learning/shelf.js";
import { type AgentOptions as LimitOptions, type Limits, limitsOf } from "./limits.js";
import { createSearch, type Lesson, profitsFromTraining } from "./methods.js";
import { questionOf } from "./question.js";
import { Budget, breathe, type Question, type Report, type Search } from "./search.js";
import { Simulator } from "./simulator.js";

export interface AgentOptions extends LimitOptions {
  /** It takes the place of the model that `train` has left with the game, and of learning briefly by itself. */
  readonly model?: Model;
}

// A page loads this file alone, when it first needs an agent.
export { useModelCache } from "./learning/shelf.js";

export const AGENT_NAMES = ["random", "mcts", "alphabeta", "auto"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export interface ChooseOptions {
  readonly signal?: AbortSignal;
  /** @internal Scales the iterations of this one move. */
  readonly effort?: number;
  /** @internal Stands in for the agent's seed in this one move. */
  readonly seed?: number;
}

export interface Agent {
  readonly name: string;
  /** What it found out for its last move. */
  readonly report?: Report;
  /** A legal move for the mover. The match is not changed. Rejects with the signal's reason once that is aborted. */
  choose(match: Match, options?: ChooseOptions): Promise<Move>;
  /** @internal Forgets its last search, and leaves the module's memory to the next agent. */
  release?(): void;
}

/** The share of a move's time that may go to training on the game, and the share that is left for answering. */
const TRAINING_SHARE = 0.5;
const MARGIN = 0.02;

class Player implements Agent {
  report: Report | undefined;
  /** The search of the last move. It is taken out while in use, so that calls may overlap. */
  private kept: { readonly sim: Simulator; readonly lesson: Lesson | undefined; readonly search: Search } | undefined;

  constructor(
    readonly name: AgentName,
    private readonly limits: Limits,
    private readonly model: Model | undefined,
  ) {}

  async choose(match: Match, { signal, effort = 1, seed }: ChooseOptions = {}): Promise<Move> {
    const { name, limits } = this;
    const budget = new Budget(limits.iterations * effort, limits.seconds * (1 - MARGIN));
    signal?.throwIfAborted();
    if (match.isOver) throw new RangeError("there is no move to choose: the game is over");
    const question = questionOf(match, seed ?? limits.seed);
    const hasLapse = seededOutcome(question.seed, 1, 1000) < 1000 * limits.lapses;
    const thinks = name !== "random" && question.moves.length > 1 && !hasLapse;
    this.report = thinks ? await this.think(name, match.game, question, budget, signal) : guess(question);
    return this.report.moves[0].move;
  }

  release(): void {
    this.kept?.sim.release();
    this.kept = undefined;
  }

  private async think(
    name: Exclude<AgentName, "random">,
    whole: Game,
    question: Question,
    budget: Budget,
    signal: AbortSignal | undefined,
  ): Promise<Report> {
    const { seconds, iterations, bytes } = this.limits;
    const { game } = question;
    const model = this.model ?? modelOf(whole) ?? (budget.isTimed ? await cachedModel(whole) : undefined);
    const given = model?.lessonsFor(whole)[partsOf(whole).indexOf(game)];
    const learn = () =>
      budget.isTimed ? learnFor(game, seconds * TRAINING_SHARE, signal) : learnFully(game, iterations, signal);
    const lesson = given ?? (name === "alphabeta" || profitsFromTraining(game) ? await learn() : undefined);
    const method = name === "auto" ? (lesson?.method ?? "mcts") : name;
    const { kept } = this;
    this.kept = undefined;
    const isSame = kept?.lesson?.architecture === lesson?.architecture && kept?.lesson?.weights === lesson?.weights;
    const fits = kept?.sim.game === game && isSame && kept.search.method === method;
    if (!fits) kept?.sim.release();
    const sim = fits ? kept.sim : new Simulator(game);
    const search = fits ? kept.search : createSearch(method, sim, lesson, bytes, Math.min(iterations, 2e5 * seconds));
    search.begin(question);
    while (!search.work(budget) && !budget.isSpent) await breathe(signal);
    this.kept = { sim, lesson, search };
    return { method: search.method, iterations: Math.floor(budget.spent), moves: search.findings() };
  }
}

function guess({ moves, seed }: Question): Report {
  const chosen = moves[seededOutcome(seed, 0, moves.length)];
  const ordered = [chosen, ...moves.filter((move) => move !== chosen)];
  return { method: "random", iterations: 0, moves: ordered.map((move) => ({ move, value: undefined, visits: 0 })) };
}

export function createAgent(name: AgentName, options: AgentOptions = {}): Agent {
  const { model } = options;
  if (model !== undefined && !(model instanceof Model)) throw new RangeError("model must come from train or loadModel");
  if (AGENT_NAMES.includes(name)) return new Player(name, limitsOf(options), model);
  const hint = didYouMean(String(name), AGENT_NAMES) ?? `The agents are ${AGENT_NAMES.join(", ")}.`;
  throw new RangeError(`there is no agent "${name}". ${hint}`);
}
