/** Who sits where in each match of a tournament. Agents and games are numbered from 0. */
import { seededOutcome } from "../../engine/index.js";

/** One match to be played. It is a plain value that depends on no other, so it can be played anywhere, in any order. */
export interface Fixture<Seed = number> {
  /** From 1, in the order of the schedule. */
  readonly number: number;
  readonly game: number;
  readonly round: number;
  /** The agent in each seat. */
  readonly seats: readonly number[];
  /** Of the dice. */
  readonly seed: Seed;
  /** Of the agent in each seat. */
  readonly seatSeeds: readonly number[];
}

export interface Plan {
  readonly agents: number;
  /** The number of players of each game. */
  readonly players: readonly number[];
  readonly rounds: number;
  readonly seed: number;
}

const MOST_MATCHES = 100_000;

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** A seed of its own for each path of whole numbers. */
export const derivedSeed = (seed: number, ...path: readonly number[]): number =>
  path.reduce((parent, step) => seededOutcome(parent, step, 2 ** 32), seed);

function* subsets(size: number, of: number, first = 0): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (let next = first; next + size <= of; next++)
      for (const rest of subsets(size - 1, of, next + 1)) yield [next, ...rest];
}

/** The matches of one round, in which every agent has every seat equally often. */
function* lineups(agents: number, players: number): Generator<number[]> {
  const seats = upTo(players);
  if (agents < players) for (const shift of upTo(agents)) yield seats.map((seat) => (seat + shift) % agents);
  else
    for (const group of subsets(players, agents))
      for (const shift of seats) yield seats.map((seat) => group[(seat + shift) % players]);
}

/** Rotation alone would give an agent the same neighbours, and the same partners, in every round. */
function seatOrder(players: number, seed: number): number[] {
  const order = upTo(players);
  for (let last = players - 1; last > 0; last--) {
    const other = seededOutcome(seed, last, last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** Any match of a tournament by its place, from 0. Only the lineups of one round are held. */
export interface Schedule<Seed = number> {
  readonly length: number;
  at(index: number): Fixture<Seed>;
}

/** Round by round, so that a longer tournament begins with the matches of a shorter one. */
export function schedule({ agents, players, rounds, seed }: Plan): Schedule {
  const oneRound: { game: number; lineup: number[] }[] = [];
  for (const [game, size] of players.entries())
    for (const lineup of lineups(agents, size))
      if (oneRound.push({ game, lineup }) * rounds > MOST_MATCHES)
        throw new RangeError(`a tournament has at most ${MOST_MATCHES.toLocaleString("en-US")} matches`);
  return {
    length: oneRound.length * rounds,
    at(index) {
      const { game, lineup } = oneRound[index % oneRound.length];
      const [number, round, size] = [index + 1, Math.floor(index / oneRound.length) + 1, lineup.length];
      const order = round === 1 || size <= 2 ? upTo(size) : seatOrder(size, derivedSeed(seed, 0, round, game));
      const seats = order.map((place) => lineup[place]);
      const seatSeeds = seats.map((_, seat) => derivedSeed(seed, number, seat + 1));
      return { number, game, round, seats, seed: derivedSeed(seed, number, 0), seatSeeds };
    },
  };
}
