/** From the outcomes of matches to each agent's record and rating. */
import { type Rating, rate } from "./ratings.js";
import type { Outcome } from "./referee.js";
import type { Fixture } from "./schedule.js";

export type Played = Pick<Fixture, "seats"> & Outcome;

export interface Standing {
  readonly agent: number;
  matches: number;
  wins: number;
  draws: number;
  losses: number;
  /** These are among the losses. */
  forfeits: number;
  /** At most 1 for each match. */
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
  private readonly table: readonly number[][];

  constructor(agents: number) {
    const blank = { matches: 0, wins: 0, draws: 0, losses: 0, forfeits: 0, points: 0 };
    this.records = Array.from({ length: agents }, (_, agent) => ({ agent, ...blank }));
    this.table = this.records.map(() => this.records.map(() => 0));
  }

  add(match: Played): void {
    if (match.fault !== undefined) return;
    const { records, table } = this;
    const places = placesOf(match);
    const all = [...places.values()].flat();
    const offender = match.forfeit && match.seats[match.forfeit.seat - 1];
    const isSolitaire = all.length === 1;
    const first = isSolitaire ? 1 : Math.min(...all);
    const isDraw = !isSolitaire && all.every((place) => place === first);
    for (const [agent, own] of places) {
      const record = records[agent];
      const rivals = [...places].filter(([other]) => other !== agent);
      const isFirst = own.includes(first);
      record.matches++;
      record[isDraw ? "draws" : isFirst ? "wins" : "losses"]++;
      if (agent === offender) record.forfeits++;
      if (isSolitaire && isFirst) record.points++;
      for (const [other, theirs] of rivals) {
        const points = shareOf(own, theirs) / rivals.length;
        record.points += points;
        // A forfeit says nothing of how the others compare.
        if (offender === undefined || offender === other) table[agent][other] += points;
      }
    }
  }

  /** In the order of the agents. */
  standings(): Standing[] {
    return rate(this.table).map((rating, agent) => ({ ...this.records[agent], ...(rating ? { rating } : {}) }));
  }
}
