/** Chooses the method of search by a short match between the two. */
import type { Match } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { createSearch, type Lesson, type Method, onlyFillsUp } from "../methods.js";
import { questionOf } from "../question.js";
import { Budget, type Search } from "../search.js";
import { Simulator } from "../simulator.js";

const MATCHES = 8;
const LONGEST_MATCH = 200;
const POSITIONS_AN_ITERATION = 16;
/** Monte Carlo search gains more from time than a duel can show, so where it is likely to suit it has more iterations. */
const MCTS_ODDS = 4;
/** On a board that fills up, a duel tells nothing against Monte Carlo search unless that has tried each move so often. */
const VISITS_A_MOVE = 8;
const BYTES = 1 << 23;

/** The points that the challenger may drop, and the iterations of alpha-beta. */
const TERMS = {
  /** By chance alone the challenger does so well in 1 duel of 28. */
  clear: { slack: 1, fewest: 24, most: 500 },
  /** A score or a count of moves guides alpha-beta in about half of the games that only fill up, so a majority decides. */
  even: { slack: 3.5, fewest: 12, most: 50 },
};

/** Whether the other method is about as likely to suit as the one that the survey suggests. */
export const isInDoubt = ({ method, architecture }: Lesson): boolean =>
  method === "alphabeta" && onlyFillsUp(architecture.inputs);

/**
 * Gives the method that the survey suggests, unless the other beats it within about this many positions. Where the two
 * are about as likely and that is too few, it gives neither.
 */
export function* duel(lesson: Lesson, positions: number, seed: number): Generator<void, Method | undefined> {
  const { inputs } = lesson.architecture;
  const { game, survey } = inputs;
  const holder = lesson.method;
  if (game.hidesInformation || game.players < 2 || !lesson.weights) return holder;
  const challenger: Method = holder === "mcts" ? "alphabeta" : "mcts";
  const fillsUp = onlyFillsUp(inputs);
  const { slack, fewest, most } = isInDoubt(lesson) ? TERMS.even : TERMS.clear;
  const odds = holder === "mcts" || fillsUp ? MCTS_ODDS : 1;
  // Most duels are over after three matches.
  const affordable = Math.floor(
    (2 * positions) / (3 * (1 + odds) * POSITIONS_AN_ITERATION * Math.max(1, survey.length)),
  );
  const iterations = Math.min(most, affordable);
  if (iterations < fewest) return isInDoubt(lesson) ? undefined : holder;
  if (fillsUp && holder === "mcts" && odds * iterations < VISITS_A_MOVE * game.start({ seed }).legalMoves().length)
    return holder;
  const workOf = (method: Method) => (method === "mcts" ? odds * iterations : iterations);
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
    for (let number = 0; number < MATCHES && dropped <= slack && dropped + MATCHES - number > slack; number++) {
      const match = game.start({ seed: seed + number });
      const seat = (number % game.players) + 1;
      for (let made = 0; made < LONGEST_MATCH && !match.isOver; made++)
        if (match.seatOf(match.mover) === seat) yield* move(match, own, workOf(challenger), seed + number);
        else yield* move(match, theirs, workOf(holder), seed + number);
      const rank = match.ranking?.find((_, i) => match.seatOf(i + 1) === seat);
      dropped += rank === undefined ? 0.5 : (rank - 1) / (game.players - 1);
    }
  } catch (error) {
    if (!(error instanceof LudError)) throw error;
    return holder;
  }
  for (const sim of sims) sim.release();
  return dropped <= slack ? challenger : holder;
}
