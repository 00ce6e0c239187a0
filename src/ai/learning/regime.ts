/** How self-play goes in a game, and how far its lessons are trusted. */
import type { Inputs } from "../evaluation/inputs.js";

export interface Regime {
  /** The moves that the players look ahead. */
  readonly depth: 1 | 2;
  /** A target looks ahead by about this share of its game, which sets the λ of TD(λ). */
  readonly reach: number;
  /** The variance of an example. It is above that of a target, since the positions of one game are much alike. */
  readonly noise: number;
}

/** Many games teach more than good ones, at first and wherever luck has a part. */
const QUICK: Regime = { depth: 1, reach: 0.03, noise: 0.5 };
const CAREFUL: Regime = { depth: 2, reach: 0.04, noise: 1 };
/**
 * An evaluation without patterns cannot see that a piece hangs, and hunters who blunder learn only to keep away. So the
 * players look further, and results count for more.
 */
const WARY: Regime = { depth: 2, reach: 0.08, noise: 2 };
const QUICK_GAMES = 1000;

/** Whether two play without chance or secrets, so that a search goes deep. */
export const isOpen = ({ game }: Inputs): boolean =>
  game.players === 2 && !game.manifest.features.chanceInPlay && !game.hidesInformation;

export function regimeOf(inputs: Inputs, games: number): Regime {
  if (!isOpen(inputs)) return QUICK;
  const isBlind = inputs.survey.captureRate > 0 && inputs.patterns.tuples.length === 0;
  if (isBlind || inputs.hunted) return WARY;
  return games < QUICK_GAMES ? QUICK : CAREFUL;
}

/** The share of the games that each side should win, and how fast a handicap follows the results. */
const FAIR_SHARE = 0.2;
const HANDICAP_RATE = 0.05;
/** A game that was cut short gives a smaller reward than this. */
const WON = 0.5;

/**
 * A side that never wins never learns how, so the other then makes a share of its moves at random. This gives those
 * shares, by side from 0, after one more game with this reward for the first side.
 */
export function handicapsAfter(handicaps: readonly number[], reward: number): number[] {
  return handicaps.map((handicap, side) => {
    const hasLost = side === 0 ? reward < -WON : reward > WON;
    return Math.max(0, Math.min(1, handicap + HANDICAP_RATE * (FAIR_SHARE - Number(hasLost))));
  });
}
