/** A tournament as a job. Each match is a unit. */

import {
  derivedSeed,
  type Fixture,
  hasChance,
  type Job,
  type JobKind,
  type Outcome,
  playOpening,
  referee,
  type Schedule,
  Scoreboard,
  schedule,
  seedOf,
} from "../../analysis/index.js";
import type { Game } from "../../engine/index.js";
import { type SavedMatch, saveMatch, seededOutcome } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { loadGame } from "../../loader/index.js";
import { type PackedGame, TURN_LIMIT } from "../../manifest/index.js";
import { rememberTexts, type Texts } from "../load.js";
import { type Allowance, seatPlayer } from "../players/seat.js";
import { chanceOf, keyedOutcome, matchSecret, seatSeed, withholdFromEnvironment } from "../players/secret.js";
import { agentNamed } from "../players/spec.js";
import { digest } from "../runs/format.js";
import { type ModelFile, withModel } from "../training/models.js";
import { type AgentEntry, type GameEntry, Mishaps, type Results } from "./results.js";

export interface Entrant {
  readonly entry: GameEntry;
  readonly texts: Texts;
  readonly model?: ModelFile;
  readonly choice: { readonly ruleset?: string; readonly options?: readonly string[] };
}

export interface Spec {
  readonly rounds: number;
  /** Whether matches without chance begin with random moves. Runs before version 3 do not say. */
  readonly openings?: boolean;
  readonly allowance: Allowance;
  /** As they were typed, so that each machine finds its own copy of a program. */
  readonly agents: readonly AgentEntry[];
  readonly games: readonly Entrant[];
}

export interface Finished {
  readonly outcome: Outcome;
  /** Missing if the match could not even begin. */
  readonly saved?: SavedMatch;
}

interface Tally {
  readonly spec: Spec;
  readonly fixtures: Schedule<number | string>;
  readonly overall: Scoreboard;
  readonly byGame: readonly Scoreboard[];
  readonly mishaps: Mishaps;
}

export interface Summary {
  readonly results: Results;
  readonly mishaps: Mishaps;
}

/** A tournament may span more games than memory holds. */
export const GAMES_KEPT = 16;

/** The openings of a round are drawn from this many for each round so far, so that few are drawn twice. */
const OPENINGS_A_ROUND = 32;

/** Runs before version 3 did not mark time-outs. There, a tie as long as the limit on turns is taken for one. */
export function outcomeIn({ openings }: Spec, { outcome }: Finished): Outcome {
  const { ranks, moves } = outcome;
  const isCut =
    openings === undefined &&
    ranks &&
    new Set(ranks).size === 1 &&
    ranks[0] !== 1 &&
    moves >= TURN_LIMIT * ranks.length - 1;
  return isCut ? { ...outcome, timedOut: true } : outcome;
}

/** A forfeit may come before any move, and is a trial of its own, as is a match with chance in it. */
function printOf({ outcome, saved }: Finished): string | undefined {
  if (!saved || outcome.forfeit || [saved, ...saved.moves].some(({ draws }) => draws?.length)) return undefined;
  return digest(saved.moves);
}

/** Under a secret, a match's seed is a secret too. */
export function scheduleOf({
  seed,
  secret,
  spec: { agents, games, rounds },
}: Omit<Job<Spec>, "kind">): Schedule<number | string> {
  const plain = schedule({ agents: agents.length, players: games.map(({ entry }) => entry.players), rounds, seed });
  if (secret === undefined) return plain;
  const keyed = (fixture: Fixture) => {
    const own = matchSecret(secret, fixture.number);
    return { ...fixture, seed: own, seatSeeds: fixture.seats.map((_, i) => seatSeed(own, i + 1)) };
  };
  return { length: plain.length, at: (index) => keyed(plain.at(index)) };
}

async function compileEntrant({ texts, choice, entry: { asLudii = true } }: Entrant): Promise<Game> {
  // A worker that is sent its games never loads the compiler.
  const { compile } = await import("../../driver/compile.js");
  const subgames = new Map(Object.entries(texts.subgames));
  return compile(texts.rules, { ...choice, asLudii, resolve: (name) => subgames.get(name) });
}

const openEntrant = async (entrant: Entrant, pack?: PackedGame): Promise<Game> =>
  withModel(rememberTexts(await (pack ? loadGame(pack) : compileEntrant(entrant)), entrant.texts), entrant.model);

export const tournament: JobKind<Spec, Finished, Tally, Summary> = {
  units: (job) => scheduleOf(job).length,

  open(job, packed = []) {
    const { allowance, games, openings } = job.spec;
    const [fixtures, agents, compiled] = [
      scheduleOf(job),
      job.spec.agents.map(({ player }) => agentNamed(player)),
      new Map<number, Game>(),
    ];
    if (job.secret !== undefined) withholdFromEnvironment(job.secret);
    return async (unit) => {
      const { game: index, round, seats, seed, seatSeeds } = fixtures.at(unit);
      try {
        const game = compiled.get(index) ?? (await openEntrant(games[index], packed.at(index)));
        const [oldest] = compiled.set(index, game).keys();
        if (compiled.size > GAMES_KEPT) compiled.delete(oldest);
        const [chance, secret] = typeof seed === "string" ? [chanceOf(seed), seed] : [{ seed }];
        const match = game.start(chance);
        const draw = (ply: number, count: number) =>
          typeof seed === "string"
            ? keyedOutcome(seed, "opening", ply, count)
            : seededOutcome(derivedSeed(seed, 0), ply, count);
        if (openings && game.players > 1 && !hasChance(game)) playOpening(match, OPENINGS_A_ROUND * round, draw);
        const players = seats.map((agent, i) =>
          seatPlayer(agents[agent], allowance, { seat: i + 1, seed: seatSeeds[i] }, secret),
        );
        return { outcome: await referee(match, players), saved: saveMatch(match) };
      } catch (error) {
        if (!(error instanceof LudError)) throw error;
        return { outcome: { moves: 0, fault: error.message } };
      }
    };
  },

  start(job) {
    const { agents, games } = job.spec;
    const blank = () => new Scoreboard(agents.length);
    const mishaps = new Mishaps(
      agents,
      games.map(({ entry }) => entry),
    );
    return { spec: job.spec, fixtures: scheduleOf(job), overall: blank(), byGame: games.map(blank), mishaps };
  },

  fold({ spec, fixtures, overall, byGame, mishaps }, finished, unit) {
    const match = { ...fixtures.at(unit), ...outcomeIn(spec, finished), print: printOf(finished) };
    for (const tally of [overall, byGame[match.game], mishaps]) tally.add(match);
  },

  finish({ overall, byGame, mishaps }, { spec: { rounds, openings = false, allowance, agents, games }, ...job }) {
    const entries = games.map(({ entry }, i) => ({
      ...entry,
      asLudii: entry.asLudii ?? true,
      standings: byGame[i].standings(),
    }));
    return {
      results: {
        seed: seedOf(job),
        rounds,
        openings,
        ...allowance,
        agents,
        games: entries,
        standings: overall.standings(),
      },
      mishaps,
    };
  },
};
