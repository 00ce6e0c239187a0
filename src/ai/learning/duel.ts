/** Chooses the method of search by a short match between the two. */
import type { Match } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { createSearch, type Lesson, type Method } from "../methods.js";
import { questionOf } from "../question.js";
import { Budget, type Search } from "../search.js";
import { Simulator } from "../simulator.js";

const MATCHES = 8;
/** The challenger may drop this many points. By chance alone it does so well in 1 duel of 28. */
const SLACK = 1;
const LONGEST_MATCH = 200;
const POSITIONS_AN_ITERATION = 16;
const [FEWEST_ITERATIONS, MOST_ITERATIONS] = [24, 500];
/** Monte Carlo search gains more from time than a duel can show, so where it is the default it has more iterations. */
const MCTS_ODDS = 4;
const BYTES = 1 << 23;

/** Gives the method that the survey suggests, unless the other beats it clearly within about this many positions. */
export function* duel(lesson: Lesson, positions: number, seed: number): Generator<void, Method> {
  const { game, survey } = lesson.architecture.inputs;
  const holder = lesson.method;
  const challenger: Method = holder === "mcts" ? "alphabeta" : "mcts";
  const odds = holder === "mcts" ? MCTS_ODDS : 1;
  // Most duels are over after three matches.
  const affordable = Math.floor(
    (2 * positions) / (3 * (1 + odds) * POSITIONS_AN_ITERATION * Math.max(1, survey.length)),
  );
  const iterations = Math.min(MOST_ITERATIONS, affordable);
  if (iterations < FEWEST_ITERATIONS || game.hidesInformation || game.players < 2 || !lesson.weights) return holder;
  const sims = [new Simulator(game), new Simulator(game)];
  const [own, theirs] = [challenger, holder].map((method, i) =>
    createSearch(method, sims[i], lesson, BYTES, iterations),
  );

  function* move(match: Match, search: Search, work: number, agentSeed: number): Generator<void, void> {
    const question = questionOf(match, agentSeed);
    if (question.moves.length === 1) return void match.play(question.moves[0]);
    const budget = new Budget(work, Number.POSITIVE_INFINITY);
    search.begin(question);
    while (!search.work(budget) && !budget.isSpent) yield;
    match.play(search.findings()[0].move);
    yield;
  }

  let dropped = 0;
  try {
    for (let number = 0; number < MATCHES && dropped <= SLACK; number++) {
      const match = game.start({ seed: seed + number });
      const seat = (number % game.players) + 1;
      for (let made = 0; made < LONGEST_MATCH && !match.isOver; made++)
        if (match.seatOf(match.mover) === seat) yield* move(match, own, iterations, seed + number);
        else yield* move(match, theirs, odds * iterations, seed + number);
      const rank = match.ranking?.find((_, i) => match.seatOf(i + 1) === seat);
      dropped += rank === undefined ? 0.5 : (rank - 1) / (game.players - 1);
    }
  } catch (error) {
    if (!(error instanceof LudError)) throw error;
    return holder;
  }
  for (const sim of sims) sim.release();
  return dropped <= SLACK ? challenger : holder;
}
