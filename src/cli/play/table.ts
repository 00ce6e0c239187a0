/** Who sits at the table in `play`, and who gives hints. */
import type { Player } from "../../analysis/tournament/referee.js";
import { derivedSeed } from "../../analysis/tournament/schedule.js";
import { type Agent, createAgent, type Game, type Match } from "../../index.js";
import { type Allowance, seatPlayer } from "../players/seat.js";
import { parsePlayers, type Spec } from "../players/spec.js";
import { UsageError } from "../problems.js";
import { harmless, type Terminal } from "../terminal.js";
import { counted, number } from "../words.js";

export interface Seat {
  readonly name: string;
  /** Missing for a human. */
  readonly player?: Player;
}

export interface Table {
  readonly seats: readonly Seat[];
  readonly adviser: Agent;
}

export const USUAL_LEVEL = 4;
export const USUAL_SECONDS = 1;

/** The last player that is named fills the remaining seats. */
export function layTable(
  game: Game,
  named: readonly Spec[] | undefined,
  flags: Allowance & { readonly seed: number },
  { errors }: Terminal,
): Table {
  if (named && named.length > game.players)
    throw new UsageError(`--players names ${named.length}, but ${game.name} has ${counted(game.players, "player")}.`);
  const { seed, level, iterations, timeout } = flags;
  const budget = iterations === undefined ? { seconds: flags.seconds ?? USUAL_SECONDS } : { iterations };
  const opponentLevel = level ?? ((flags.seconds ?? iterations) ? undefined : USUAL_LEVEL);
  const specs = named ?? parsePlayers(["human", opponentLevel ? `auto:level=${opponentLevel}` : "auto"]);
  const onLog = (text: string) => errors.write(harmless(text));
  const seats = Array.from({ length: game.players }, (_, i): Seat => {
    const spec = specs[Math.min(i, specs.length - 1)];
    if (spec.kind === "human") return { name: spec.name };
    const place = { seat: i + 1, seed: derivedSeed(seed, 0, i + 1), onLog };
    return { name: spec.name, player: seatPlayer(spec, { ...budget, level, timeout }, place) };
  });
  return { seats, adviser: createAgent("auto", { ...budget, seed: derivedSeed(seed, 0, 0) }) };
}

export async function hintFor(match: Match, adviser: Agent): Promise<string> {
  const { notation } = await adviser.choose(match);
  const value = adviser.report?.moves[0].value;
  return `Hint: ${notation}${value === undefined ? "" : `, for about ${number(100 * value)}% of the points`}.`;
}
