/** Trains the evaluation: a survey in random play picks its terms, and TD(λ) over self-play weighs them. */
import type { Game, State } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { INFINITE, Minimax, NARROW, PLY, POSITION_COST } from "../minimax.js";
import type { Budget } from "../search.js";
import { Simulator } from "../simulator.js";
import { SplitMix32 } from "../splitmix.js";
import { Evaluator } from "./evaluator.js";
import { Model } from "./model.js";
import { Survey } from "./survey.js";

const SURVEY_PLIES = 2000;
const MOST_GAMES = 3000;
const LONGEST_GAME = 240;
/** Self-play looks hardly beyond its own move, since many games teach more than good ones. */
const OVERRUN = 4;
/** The positions of a game that are learned from, and how much of a later one's target passes to the one before. */
const EXAMPLES = 24;
const LAMBDA = 0.75;
/** ε-greedy exploration: the share of moves that are made at random, so that games differ. */
const EXPLORATION = 0.08;
/** Counting moves is kept if, after this many games, it adds this much to an evaluation on average. */
const MOVES_TRIAL = 40;
const MOVES_WORTH = 0.06;

/** It can stop after any move and go on later. It depends on the game alone, never on a match. */
export class Trainer {
  /** The games of self-play so far. */
  private games = 0;
  /** The iterations that it has taken. */
  spent = 0;
  private readonly sim: Simulator;
  private readonly survey: Survey;
  private readonly random = new SplitMix32(1);
  private learner: { readonly evaluator: Evaluator; readonly minimax: Minimax } | undefined;
  /** The game at hand. */
  private line: State[] = [];
  private movesShare = 0;

  constructor(game: Game) {
    this.sim = new Simulator(game);
    this.survey = new Survey(this.sim);
  }

  /** Undefined until the survey is done. */
  get model(): Model | undefined {
    return this.learner?.evaluator.model;
  }

  /** Whether more games would teach little. */
  get isDone(): boolean {
    return this.games >= MOST_GAMES;
  }

  /** Works until the budget pauses. */
  work(budget: Budget): void {
    const before = budget.spent;
    do {
      budget.spent += 4 * POSITION_COST;
      try {
        this.step(budget);
      } catch (error) {
        if (!(error instanceof LudError)) throw error;
        // Rules need not make sense for a player who is not to move.
        if (this.model) this.model.countsMoves = false;
        this.line = [];
      }
    } while (!budget.mustPause && !this.isDone);
    this.spent += budget.spent - before;
  }

  /** Ends the survey, whatever it has seen. */
  conclude(): Model {
    const { sim, survey } = this;
    if (this.learner) return this.learner.evaluator.model;
    const model = new Model(sim.game, survey);
    model.countsMoves = !sim.hasChance && sim.players === 2 && survey.captureRate < 0.01;
    const evaluator = new Evaluator(sim, model);
    this.learner = { evaluator, minimax: new Minimax(sim, evaluator, 0) };
    this.line = [];
    return model;
  }

  private step(budget: Budget): void {
    const { sim, line, random, learner, survey } = this;
    const last = line.at(-1);
    const seed = random.below(2 ** 31);
    const place = random.real();
    const explores = line.length <= 2 || random.real() < EXPLORATION;
    let isOver = false;
    const next = sim.run(
      last,
      () => {
        sim.seed(seed, 0);
        if (!last) sim.start();
        if (!last && !learner) survey.noteStart();
        if (last && !learner) survey.step(place);
        else if (last && (explores || !(learner && this.playBest(learner.minimax, seed, budget))))
          sim.playOut(sim.base, 1);
        isOver = sim.isOver;
        return sim.snapshot(last);
      },
      last ? learner?.minimax.chance : (_, count) => random.below(count),
    );
    line.push(next);
    if (isOver || line.length >= LONGEST_GAME) {
      if (learner) this.learn(learner.evaluator);
      this.line = [];
    }
    if (survey.plies >= SURVEY_PLIES) this.conclude();
  }

  /** Makes the move that the shortest search likes best. If the budget pauses first, it makes none and gives false. */
  private playBest(minimax: Minimax, seed: number, budget: Budget): boolean {
    const { sim } = this;
    const start = minimax.open(budget, seed);
    sim.seed(seed, 1);
    const end = sim.list(start);
    sim.hostChance();
    let best = start;
    let most = -INFINITE;
    const isForced = sim.next(start) === end;
    for (let record = start; record < end && !isForced && !minimax.isHalted; record = sim.next(record)) {
      // A little noise settles ties.
      const noise = 1e-3 * this.random.real();
      const value = noise + minimax.valueOf(record, end, PLY / 2, most - noise, INFINITE, OVERRUN);
      if (value <= most + NARROW) continue;
      best = record;
      most = value;
    }
    sim.restore(sim.base);
    sim.seed(seed, 2);
    if (!minimax.isHalted) sim.play(best, end);
    return !minimax.isHalted;
  }

  /** Temporal differences, from the end of the game backwards. */
  private learn(evaluator: Evaluator): void {
    const { sim, line, random } = this;
    const { model, pieceList } = evaluator;
    const sides = Array.from({ length: sim.players === 2 ? 1 : sim.players }, (_, i) => i + 1);
    const targets = sim.run(line[line.length - 1], () => {
      pieceList.read();
      return sides.map((side) => (sim.isOver ? 2 * sim.pointsOf(side) - 1 : evaluator.value(side, sim.base)));
    });
    const gap = Math.ceil(line.length / EXAMPLES);
    const shares: number[] = [];
    for (let at = line.length - 2 - random.below(gap); at >= 0; at -= 1 + random.below(2 * gap - 1))
      sim.run(line[at], () => {
        pieceList.read();
        for (const [i, side] of sides.entries())
          targets[i] += (1 - LAMBDA) * (evaluator.teach(side, sim.base, targets[i]) - targets[i]);
        shares.push(Math.abs(evaluator.movesShare));
      });
    model.refold();
    const share = shares.reduce((sum, one) => sum + one, 0) / Math.max(1, shares.length);
    this.movesShare += (share - this.movesShare) / Math.min(++this.games, 10);
    if (this.movesShare < (this.games === MOVES_TRIAL ? MOVES_WORTH : 1e-9)) model.countsMoves = false;
  }
}
