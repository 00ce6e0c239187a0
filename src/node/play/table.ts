/** Who sits at the table in `play`, and who gives hints. */

import { type Agent, createAgent, randomPlayer } from "../../ai/index.js";
import type { Player } from "../../analysis/index.js";
import { derivedSeed } from "../../analysis/index.js";
import type { Game, Match, Move, StartOptions } from "../../engine/index.js";
import { counted, number } from "../../render/words/index.js";
import { UsageError } from "../../tooling/problems/index.js";
import { freshSeed } from "../numbers.js";
import { type Allowance, isGuest, seatPlayer } from "../players/seat.js";
import {
  chanceOf,
  freshSecret,
  keyedOutcome,
  reseeding,
  seatSeed,
  withholdFromEnvironment,
} from "../players/secret.js";
import { parsePlayers, type Spec } from "../players/spec.js";

export interface Seat {
  readonly name: string;
  /** Missing for a human. */
  readonly player?: Player;
}

export interface Table {
  readonly seats: readonly Seat[];
  readonly adviser: Agent;
  /** What `--seed` must be to repeat the match. */
  readonly seed: number | string;
  readonly chance: StartOptions;
  /** For a human who asks for a random move, and for a game that nobody plays. */
  readonly pick: (moves: readonly Move[]) => Move;
}

export const USUAL_LEVEL = 4;
export const USUAL_SECONDS = 1;

function seedingOf(seed: number | string, hasGuests: boolean) {
  if (typeof seed === "number" && !hasGuests)
    return { chance: { seed }, pick: randomPlayer(seed), seedOfSeat: (seat: number) => derivedSeed(seed, 0, seat) };
  const secret = `${seed}`;
  withholdFromEnvironment(secret);
  let picks = 0;
  const pick = (moves: readonly Move[]) => moves[keyedOutcome(secret, "pick", picks++, moves.length)];
  return { secret, chance: chanceOf(secret), pick, seedOfSeat: (seat: number) => seatSeed(secret, seat) };
}

/** The last player that is named fills the remaining seats. */
export function layTable(
  game: Game,
  named: readonly Spec[] | undefined,
  settings: Allowance & { readonly seed?: number | string },
  onLog: (text: string) => void,
): Table {
  if (named && named.length > game.players)
    throw new UsageError(`--players names ${named.length}, but ${game.name} has ${counted(game.players, "player")}.`);
  const { level, iterations, timeout } = settings;
  const budget = iterations === undefined ? { seconds: settings.seconds ?? USUAL_SECONDS } : { iterations };
  const allowance = { ...budget, level, timeout, timesLevels: settings.seconds !== undefined };
  const opponentLevel = level ?? ((settings.seconds ?? iterations) ? undefined : USUAL_LEVEL);
  const specs = named ?? parsePlayers(["human", opponentLevel ? `auto:level=${opponentLevel}` : "auto"]);
  const hasGuests = specs.some(isGuest);
  const seed = settings.seed ?? (hasGuests ? freshSecret() : freshSeed());
  const { secret, seedOfSeat, ...seeding } = seedingOf(seed, hasGuests);
  const seats = Array.from({ length: game.players }, (_, i): Seat => {
    const spec = specs[Math.min(i, specs.length - 1)];
    if (spec.kind === "human") return { name: spec.name };
    const place = { seat: i + 1, seed: seedOfSeat(i + 1), onLog };
    return { name: spec.name, player: seatPlayer(spec, allowance, place, secret) };
  });
  const adviser = createAgent("auto", { ...budget, seed: seedOfSeat(0) });
  return { seats, seed, ...seeding, adviser: secret === undefined ? adviser : reseeding(adviser, secret, 0) };
}

export async function hintFor(match: Match, adviser: Agent): Promise<string> {
  const { notation } = await adviser.choose(match);
  const value = adviser.report?.moves[0].value;
  return `Hint: ${notation}${value === undefined ? "" : `, for about ${number(100 * value)}% of the points`}.`;
}
