/** What a tournament reports, as a value and in words. */
import type { Outcome } from "../../analysis/tournament/referee.js";
import type { Fixture } from "../../analysis/tournament/schedule.js";
import { type Standing, standingsOf } from "../../analysis/tournament/standings.js";
import type { Allowance } from "../players/seat.js";
import { clipped, counted, indent, number, table } from "../words.js";

export interface GameEntry {
  readonly name: string;
  readonly players: number;
  readonly options: readonly string[];
  /** See `rulesHash`. */
  readonly rules: string;
}

export interface Setup extends Allowance {
  readonly seed: number;
  readonly rounds: number;
  readonly agents: readonly { readonly name: string; readonly player: string }[];
  readonly games: readonly GameEntry[];
}

/** `file` is relative to the tournament's folder. */
export type MatchEntry = Fixture & Outcome & { readonly file?: string };

export interface Results extends Setup {
  readonly format: "astragal-tournament";
  readonly version: 1;
  readonly standings: readonly Standing[];
  readonly games: readonly (GameEntry & { readonly standings: readonly Standing[] })[];
  readonly matches: readonly MatchEntry[];
}

const MISHAPS_SHOWN = 10;

export function resultsOf(setup: Setup, finished: readonly MatchEntry[]): Results {
  // Sums of fractions depend on their order.
  const matches = [...finished].sort((a, b) => a.number - b.number);
  const among = (some: readonly MatchEntry[]) => standingsOf(setup.agents.length, some);
  const games = setup.games.map((entry, i) => ({
    ...entry,
    standings: among(matches.filter(({ game }) => game === i)),
  }));
  return { format: "astragal-tournament", version: 1, ...setup, games, standings: among(matches), matches };
}

const signed = (value: number) => `${value > 0 ? "+" : ""}${value}`;
const share = ({ points, matches }: Standing) => (matches > 0 ? `${number((100 * points) / matches, 1)}%` : "-");

function mishaps({ matches, agents, games }: Results): string {
  const kinds = new Map<string, MatchEntry[]>();
  for (const match of matches) {
    const { forfeit, fault, seats, game } = match;
    if (!forfeit && fault === undefined) continue;
    const kind = forfeit
      ? `${agents[seats[forfeit.seat - 1]].name} forfeited (${forfeit.offence})`
      : `${games[game].name} failed`;
    kinds
      .set(kind, kinds.get(kind) ?? [])
      .get(kind)
      ?.push(match);
  }
  const shown = [...kinds].slice(0, MISHAPS_SHOWN).map(([kind, all]) => {
    const [{ number, forfeit, fault }] = all;
    const heading = `${kind} in ${counted(all.length, "match", "matches")}. Match ${number}: ${forfeit?.reason ?? fault}`;
    return forfeit?.log ? `${heading}\n${indent(forfeit.log)}` : heading;
  });
  return [...shown, ...(kinds.size > shown.length ? ["The results file has the rest."] : [])].join("\n");
}

export function inWords(results: Results & { readonly folder: string }): string {
  const { agents, games, matches, seed, folder } = results;
  const order = [...results.standings].sort(
    (a, b) => (b.rating?.elo ?? 0) - (a.rating?.elo ?? 0) || b.points - a.points,
  );
  const rows = order.map((standing) => {
    const { agent, rating, matches, wins, draws, losses, forfeits } = standing;
    const rated = rating ? [signed(rating.elo), `${signed(rating.low)} to ${signed(rating.high)}`] : ["-", "-"];
    const counts = [matches, wins, draws, losses, forfeits].map((count) => number(count));
    return [agents[agent].name, ...rated, share(standing), ...counts];
  });
  const byGame = [
    ["Points by game", ...order.map(({ agent }) => clipped(agents[agent].name, 24))],
    ...games.map(({ name, standings }) => [name, ...order.map(({ agent }) => share(standings[agent]))]),
  ];
  const heads = ["Agent", "Elo", "95% interval", "Points", "Matches", "Won", "Drawn", "Lost", "Forfeited"];
  const title = games.length === 1 ? games[0].name : counted(games.length, "game");
  return [
    `${title}: ${counted(matches.length, "match", "matches")}, seed ${seed}`,
    table([heads, ...rows], "lrrrrrrrr"),
    games.length > 1 && table(byGame, `l${"r".repeat(agents.length)}`),
    mishaps(results),
    `The matches and results.json are in ${folder}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
