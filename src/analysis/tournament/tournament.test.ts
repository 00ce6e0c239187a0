import { describe, expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import { seededOutcome } from "../../engine/chance.js";
import { NOUGHTS } from "../../engine/games.test-support.js";
import { rate } from "./ratings.js";
import { Forfeit, type Player, referee } from "./referee.js";
import { derivedSeed, schedule as lazySchedule, type Plan } from "./schedule.js";
import { Scoreboard } from "./standings.js";

function schedule(plan: Plan) {
  const { length, at } = lazySchedule(plan);
  return Array.from({ length }, (_, i) => at(i));
}

describe("the schedule", () => {
  it.each([
    [2, 1, 2],
    [2, 2, 2],
    [5, 2, 20],
    [2, 3, 2],
    [3, 4, 3],
    [5, 3, 30],
  ])("gives each of %i agents each of %i seats equally often, in %i matches a round", (agents, players, length) => {
    const fixtures = schedule({ agents, players: [players], rounds: 3, seed: 1 });
    expect(fixtures).toHaveLength(3 * length);
    for (let agent = 0; agent < agents; agent++)
      for (let seat = 0; seat < players; seat++)
        expect(fixtures.filter(({ seats }) => seats[seat] === agent)).toHaveLength(fixtures.length / agents);
  });

  it("extends a shorter one, with other neighbours and a new seed for everything", () => {
    const plan = { agents: 3, players: [3], seed: 1 };
    const [short, long] = [2, 12].map((rounds) => schedule({ ...plan, rounds }));
    expect(long.slice(0, short.length)).toEqual(short);
    expect(new Set(long.map(({ seats }) => seats.join())).size).toBe(6);
    expect(new Set(long.flatMap(({ seed, seatSeeds }) => [seed, ...seatSeeds])).size).toBe(4 * long.length);
  });

  it("refuses to grow without bound", () => {
    expect(() => schedule({ agents: 32, players: [16], rounds: 1, seed: 1 })).toThrow("at most 100,000");
  });
});

describe("the referee", () => {
  const scripted = (...script: string[]): Player => ({
    async choose(match) {
      const wanted = script.shift();
      const move = match.legalMoves().find(({ to, kind }) => (kind === "swap" ? kind : to?.label) === wanted);
      if (!move) throw new Forfeit("crash", "It has no move.");
      return move;
    },
  });

  it("follows the seats through a swap", async () => {
    const game = await compile(NOUGHTS.replace("(rules", "(rules (meta (swap))"));
    const match = game.start({ seed: 1 });
    const outcome = await referee(match, [scripted("A1", "A2", "B2"), scripted("swap", "B1", "C1")]);
    expect([match.ranking, outcome]).toEqual([[1, 2], { moves: 6, ranks: [2, 1] }]);
  });

  it("names the seat that forfeits", async () => {
    const match = (await compile(NOUGHTS)).start({ seed: 1 });
    expect(await referee(match, [scripted("A1"), scripted()])).toMatchObject({ moves: 1, forfeit: { seat: 2 } });
  });
});

describe("the standings", () => {
  const forfeit = { seat: 2, offence: "crash", reason: "" } as const;

  it.each([
    ["places", { seats: [2, 0, 1], ranks: [1, 2, 3] }, [0.5, 0, 1]],
    ["a draw", { seats: [0, 1], ranks: [1.5, 1.5] }, [0.5, 0.5, 0]],
    ["two seats each", { seats: [0, 1, 0, 1], ranks: [1, 2, 3, 4] }, [0.75, 0.25, 0]],
    ["a forfeit", { seats: [0, 1, 2], forfeit }, [0.75, 0, 0.75]],
    ["a won solitaire", { seats: [1], ranks: [1] }, [0, 1, 0]],
    ["a lost solitaire", { seats: [1], ranks: [0] }, [0, 0, 0]],
    ["a fault in the rules", { seats: [0, 1], fault: "endless" }, [0, 0, 0]],
  ])("scores %s", (_, match, expected) => {
    const board = new Scoreboard(3);
    board.add({ moves: 1, ...match });
    expect(board.standings().map(({ points }) => points)).toEqual(expected);
  });

  it("count a time-out as no draw, and a repeated match once", () => {
    const [board, once] = [new Scoreboard(2), new Scoreboard(2)];
    const won = { moves: 1, seats: [0, 1], ranks: [1, 2], print: "a" };
    once.add(won);
    for (let i = 0; i < 20; i++) board.add(won);
    board.add({ moves: 2500, seats: [0, 1], ranks: [1.5, 1.5], timedOut: true });
    const { rating } = once.standings()[0];
    expect(board.standings()[0]).toMatchObject({
      matches: 21,
      distinct: 1,
      wins: 20,
      draws: 0,
      timeouts: 1,
      points: 20,
      rating,
    });
    expect(rating.low).toBeLessThan(0);
  });
});

describe("ratings", () => {
  const duel = (won: number, lost: number) =>
    rate([
      [0, won],
      [lost, 0],
    ]);

  it("match the binomial's likelihood interval for two agents", () => {
    // 750 of 1,000 gives odds of 3 to 1, or 191 Elo, with an interval from 72.25% to 77.62%, or 166 to 216 Elo.
    expect(duel(750, 250)).toEqual([
      { elo: 95, low: 83, high: 108 },
      { elo: -95, low: -108, high: -83 },
    ]);
  });

  it("stay finite for a perfect record, and claim a lead only on enough matches", () => {
    expect(duel(2, 0)[0]?.low).toBeLessThan(0);
    expect(duel(20, 0)[0]?.low).toBeGreaterThan(100);
    expect(duel(20, 0)[0]?.high).toBeLessThan(2000);
    expect(duel(0, 0)).toEqual([undefined, undefined]);
  });

  /** Each lineup has `lines` matches that it can play, whose results are drawn once, and picks one in each round. */
  it.each([
    ["all matches differ", 1e6],
    ["matches repeat", 3],
  ])("cover the true ratings about 95 times in 100 where %s", (_, lines) => {
    const truth = [-250, 50, 200];
    let covered = 0;
    for (let seed = 0; seed < 200; seed++) {
      const board = new Scoreboard(3);
      for (const { number, seats } of schedule({ agents: 3, players: [2], rounds: 10, seed })) {
        const [a, b] = seats;
        const line = seededOutcome(seed, number, lines);
        const wins = derivedSeed(seed, a, b, line) / 2 ** 32 < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
        board.add({ seats, moves: 1, ranks: wins ? [1, 2] : [2, 1], print: `${line}` });
      }
      covered += board.standings().filter(({ rating }, i) => rating.low <= truth[i] && truth[i] <= rating.high).length;
    }
    expect(covered / 600).toBeGreaterThan(0.9);
    expect(covered / 600).toBeLessThan(0.98);
  });
});
