/** A tournament as `astragal tournament` left it: its results, and the run that holds its rules and matches. */
import type { Job, Standing } from "../../../src/analysis/index.js";
import type { Finished, MatchEntry, Results, Spec } from "../../../src/node/tournament/index.js";
import type { PlayerProps } from "../../player/props.js";

export const FILES = ["results.json", "run.jsonl"];

export interface Stored extends Results {
  readonly matches: readonly MatchEntry[];
}

export const replayPath = (folder: string, match: number): string => `${folder}matches/${match}.json`;
export const rulesPath = (folder: string, game: number): string => `${folder}games/${game + 1}.json`;

/** What a link to a replay tells the island. */
export interface Replay extends Pick<PlayerProps, "names"> {
  readonly title: string;
  /** The address of the game's texts, as props of the player. */
  readonly game: string;
}

export function parseResults(json: string, file: string): Stored {
  const { format, version, ...results } = JSON.parse(json);
  if (format !== "astragal-tournament" || ![1, 2, 3].includes(version))
    throw new Error(`${file} is not a tournament of version 1, 2 or 3.`);
  return results;
}

export function parseRun(text: string) {
  const [header, ...lines] = text.trim().split("\n");
  const { job }: { job: Job<Spec> } = JSON.parse(header);
  const units = lines.map((line): { unit: number; result?: Finished } => JSON.parse(line));
  return {
    games: job.spec.games.map(({ texts, choice }): PlayerProps => ({ ...texts, ...choice, allowsSlips: true })),
    matchOf: (number: number) => units.find(({ unit, result }) => unit === number - 1 && result)?.result?.saved,
  };
}

export function outcomeOf({ seats, ranks, forfeit, fault, timedOut }: MatchEntry, { agents }: Results): string {
  if (forfeit) return `${agents[seats[forfeit.seat - 1]].name} forfeited (${forfeit.offence})`;
  if (fault !== undefined || !ranks) return "The rules failed";
  if (timedOut) return "Timed out";
  if (ranks.length === 1) return ranks[0] === 1 ? "Solved" : "Lost";
  const winners = seats.filter((_, seat) => ranks[seat] === Math.min(...ranks));
  if (winners.length === seats.length) return "Drawn";
  return `${[...new Set(winners)].map((agent) => agents[agent].name).join(" and ")} won`;
}

export const ranked = ({ standings }: Results): Standing[] =>
  standings.toSorted((a, b) => (b.rating?.elo ?? 0) - (a.rating?.elo ?? 0) || b.points - a.points);

export const shareOf = ({ points, wins, draws, losses }: Standing): string =>
  wins + draws + losses > 0 ? `${Math.round((100 * points) / (wins + draws + losses))}%` : "None ended";
