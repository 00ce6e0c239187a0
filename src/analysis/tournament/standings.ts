/** From the outcomes of matches to each agent's record and rating. */
import { type Rating, rate } from "./ratings.js";
import type { Outcome } from "./referee.js";
import type { Fixture } from "./schedule.js";

export interface Played extends Pick<Fixture, "seats">, Outcome {
  readonly game?: number;
  /** Tells a match without chance from others. One that has none is a fresh trial. */
  readonly print?: string;
}

/** The matches of one game with the same agents in the same seats. */
interface Lineup {
  matches: number;
  distinct: number;
  readonly prints: Set<string>;
  /** By pair of agents, as `a * agents + b`, the points that `a` took from `b`. */
  readonly points: Map<number, number>;
}

export interface Standing {
  readonly agent: number;
  matches: number;
  /** The matches that its rating stands on: those that ended, with each repeated one counted once. */
  distinct: number;
  wins: number;
  draws: number;
  losses: number;
  /** These are neither won, drawn nor lost. */
  timeouts: number;
  /** These are among the losses. */
  forfeits: number;
  /** At most 1 for each match that did not time out. */
  points: number;
  readonly rating?: Rating;
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** For each agent in a match, the places of its seats. The lower place is the better. */
function placesOf({ seats, ranks = [], forfeit }: Played): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [seat, agent] of seats.entries()) {
    // The rules rank a lost solitaire 0.
    const place = forfeit ? (agent === seats[forfeit.seat - 1] ? 2 : 1) : ranks[seat] || seats.length + 1;
    places.set(agent, [...(places.get(agent) ?? []), place]);
  }
  return places;
}

const shareOf = (own: readonly number[], other: readonly number[]) =>
  mean(own.flatMap((mine) => other.map((theirs) => (1 + Math.sign(theirs - mine)) / 2)));

/** A match weighs 1 for each agent in it, however many seats and rivals it has. */
export class Scoreboard {
  private readonly records: readonly Standing[];
  private readonly lineups = new Map<string, Lineup>();

  constructor(agents: number) {
    const blank = { matches: 0, distinct: 0, wins: 0, draws: 0, losses: 0, timeouts: 0, forfeits: 0, points: 0 };
    this.records = Array.from({ length: agents }, (_, agent) => ({ agent, ...blank }));
  }

  add(match: Played): void {
    if (match.fault !== undefined) return;
    const { records } = this;
    const places = placesOf(match);
    for (const agent of places.keys()) {
      records[agent].matches++;
      if (match.timedOut) records[agent].timeouts++;
    }
    if (match.timedOut) return;
    const [lineup, isNew] = this.enter(match);
    const all = [...places.values()].flat();
    const offender = match.forfeit && match.seats[match.forfeit.seat - 1];
    const isSolitaire = all.length === 1;
    const first = isSolitaire ? 1 : Math.min(...all);
    const isDraw = !isSolitaire && all.every((place) => place === first);
    for (const [agent, own] of places) {
      const record = records[agent];
      const rivals = [...places].filter(([other]) => other !== agent);
      const isFirst = own.includes(first);
      if (isNew) record.distinct++;
      record[isDraw ? "draws" : isFirst ? "wins" : "losses"]++;
      if (agent === offender) record.forfeits++;
      if (isSolitaire && isFirst) record.points++;
      for (const [other, theirs] of rivals) {
        const points = shareOf(own, theirs) / rivals.length;
        record.points += points;
        // A forfeit says nothing of how the others compare.
        const pair = agent * records.length + other;
        if (offender === undefined || offender === other)
          lineup.points.set(pair, (lineup.points.get(pair) ?? 0) + points);
      }
    }
  }

  /** In the order of the agents. A lineup keeps its shares of the points, and weighs as much as its distinct matches. */
  standings(): Standing[] {
    const { records } = this;
    const table = records.map(() => records.map(() => 0));
    for (const { matches, distinct, points } of this.lineups.values())
      for (const [pair, taken] of points)
        table[Math.floor(pair / records.length)][pair % records.length] += taken * (distinct / matches);
    return rate(table).map((rating, agent) => ({ ...records[agent], ...(rating ? { rating } : {}) }));
  }

  private enter({ game, seats, print }: Played): [Lineup, isNew: boolean] {
    const key = `${game} ${seats}`;
    const lineup = this.lineups.get(key) ?? { matches: 0, distinct: 0, prints: new Set(), points: new Map() };
    this.lineups.set(key, lineup);
    const isNew = print === undefined || !lineup.prints.has(print);
    if (print !== undefined) lineup.prints.add(print);
    lineup.matches++;
    lineup.distinct += Number(isNew);
    return [lineup, isNew];
  }
}
