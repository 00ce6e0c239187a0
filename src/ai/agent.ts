import { checkSeed, seededOutcome } from "../engine/chance.js";
import type { Match } from "../engine/match.js";
import type { Move } from "../engine/moves.js";
import { didYouMean } from "../language/index.js";
import { Mcts } from "./mcts.js";
import { Budget, breathe, type Question, type Report, type Search } from "./search.js";
import { Simulator } from "./simulator.js";

export const AGENT_NAMES = ["random", "mcts", "alphabeta", "auto"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export interface AgentOptions {
  /** The time for a move. It is 1 second if no limit is given. */
  readonly seconds?: number;
  /** The work for a move. With a seed and no `seconds`, the agent plays the same way every time. */
  readonly iterations?: number;
  /** From 1, a beginner, to 8, full strength. */
  readonly level?: number;
  readonly seed?: number;
  /** The most megabytes that its search may keep. 256 by default. */
  readonly memory?: number;
}

export interface Agent {
  readonly name: string;
  /** What it found out for its last move. */
  readonly report?: Report;
  /** A legal move for the mover. The match is not changed. Rejects with the signal's reason once that is aborted. */
  choose(match: Match, options?: { readonly signal?: AbortSignal }): Promise<Move>;
}

class Player implements Agent {
  report: Report | undefined;
  private search: { sim: Simulator; search: Search } | undefined;
  private readonly seed: number;
  constructor(
    readonly name: AgentName,
    private readonly options: AgentOptions,
  ) {
    this.seed = checkSeed(options.seed);
  }

  async choose(match: Match, { signal }: { readonly signal?: AbortSignal } = {}): Promise<Move> {
    signal?.throwIfAborted();
    if (match.isOver) throw new RangeError("there is no move to choose: the game is over");
    const { position } = match;
    const seed = seededOutcome(this.seed, match.history.length, 2 ** 32) | 0;
    const question: Question = {
      game: position.game,
      moves: match.legalMoves(),
      seed,
      position,
      world: () => position,
    };
    const { moves } = question;
    if (this.name === "random" || moves.length === 1) {
      const move = moves[seededOutcome(seed, 0, moves.length)];
      const all = [move, ...moves.filter((other) => other !== move)];
      this.report = {
        method: "random",
        iterations: 0,
        moves: all.map((move) => ({ move, value: undefined, visits: 0 })),
      };
      return move;
    }
    const { iterations, level, memory = 256 } = this.options;
    const seconds = this.options.seconds ?? (iterations === undefined ? 1 : Number.POSITIVE_INFINITY);
    const budget = new Budget(iterations ?? (level ? 4 ** level : Number.POSITIVE_INFINITY), seconds);
    if (this.search?.sim.game !== question.game) {
      const sim = new Simulator(question.game);
      this.search = {
        sim,
        search: new Mcts(sim, { exploration: 0.7, sharesMoves: false, horizon: 600 }, memory * 2 ** 20),
      };
    }
    const { search } = this.search;
    search.begin(question);
    while (!search.work(budget) && !budget.isSpent) await breathe(signal);
    this.report = { method: search.method, iterations: budget.spent, moves: search.findings() };
    return this.report.moves[0].move;
  }
}

export function createAgent(name: AgentName, options: AgentOptions = {}): Agent {
  if (!AGENT_NAMES.includes(name))
    throw new RangeError(`there is no agent "${name}". ${didYouMean(String(name), AGENT_NAMES) ?? ""}`);
  return new Player(name, options);
}
