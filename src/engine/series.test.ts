import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { LudError } from "../language/index.js";
import { NOUGHTS, RACE, snapshot, wander } from "./games.test-support.js";
import type { Match } from "./match.js";
import { loadMatch, saveMatch } from "./saved.js";

/** One move, after which the player named wins. */
const sprint = (winner: string, players = "2") => `(game "Sprint" (players ${players})
  (equipment { (board (square 2)) (piece "Disc" Each) })
  (rules
    (play (move Add (to (count Trials)) (then (set Score Mover (+ 5 (matchScore P1))))))
    (end (if True (result ${winner} Win)))))`;

const TEXTS: Readonly<Record<string, string>> = {
  First: sprint("P1"),
  Second: sprint("P2"),
  Either: `${sprint("<Winner>")} (option "Winner" <Winner> args:{<who>} { (item "1" <P1> "")* (item "2" <P2> "") })`,
  Four: sprint("P1", "4").replace("(result P1 Win)", "(byScore)"),
  Broken: '(game "Broken"\n  (playrs 2))',
  Noughts: NOUGHTS,
  Race: RACE,
};

const firstTo = (points: number) => `(end (forEach Player if:(>= (matchScore Player) ${points}) (result Player Win)))`;
const series = (games: string, end = firstTo(2), players = "") =>
  compile(`(match "Series" ${players}\n(games {${games}}) ${end})`, { resolve: async (name) => TEXTS[name] });

function playSubgame(match: Match): void {
  match.play(match.legalMoves()[0]);
  expect(match.legalMoves()).toEqual([{ kind: "next", notation: "next" }]);
  match.play("next");
}

async function failure(work: Promise<unknown>) {
  const error = await work.catch((thrown) => thrown);
  return error instanceof LudError ? error.diagnostics[0] : error;
}

describe("a match of subgames", () => {
  test.each([
    [false, [2, 1]],
    [true, undefined],
  ])("is ended by a Loss unless as Ludii: %s", async (asLudii, ranking) => {
    const text = '(match "Series" (games {(subgame "Second")}) (end (if (< (matchScore P1) 1) (result P1 Loss))))';
    const match = (await compile(text, { asLudii, resolve: (name) => TEXTS[name] })).start();
    playSubgame(match);
    expect(match.ranking).toEqual(ranking);
  });

  test("goes round its games, a point to each winner, until an end rule holds", async () => {
    const game = await series('(subgame "First") (subgame "Second")');
    const match = game.start();
    const scores = [1, 2, 3].map(() => {
      playSubgame(match);
      return match.scores.join();
    });
    expect([game.name, scores, match.ranking]).toEqual(["Series", ["1,0", "1,1", "2,1"], [1, 2]]);
    expect(match.history.map(({ move }) => move.notation).join(" ")).toBe("Disc1@A1 next Disc1@B1 next Disc1@A2 next");
    expect([match.endings.length, match.legalMoves()]).toEqual([1, []]);
    expect(game.playouts({ count: 3, seed: 1 })).toEqual({ playouts: 3, moves: 18, wins: [3, 0], draws: 0 });
  });

  test("takes its points, its next game and an option from the subgame's entry", async () => {
    const game = await series(
      '(subgame "First" next:2 result:(score Mover)) (subgame "First") (subgame "Either" "Winner/2" next:0)',
      firstTo(15),
    );
    const match = game.start();
    playSubgame(match);
    expect(match.subgame).toBe(game.subgames[2]);
    playSubgame(match);
    expect(match.scores).toEqual([5, 1]);
    playSubgame(match);
    expect([match.scores, match.ranking]).toEqual([
      [15, 1],
      [1, 2],
    ]);
  });

  test("lets several players win together", async () => {
    const end = "(end { (if True (result P2 Win)) (if True (result P4 Win)) })";
    const match = (await series('(subgame "Four")', end, "(players 4)")).start();
    playSubgame(match);
    expect([match.scores, match.ranking]).toEqual([
      [1, 0, 0, 0],
      [3, 1, 3, 1],
    ]);
  });

  test("is drawn if no end rule ever holds", async () => {
    const game = await series('(subgame "First")', "(end (if False (result P1 Win)))");
    expect(game.playouts({ count: 1, seed: 1 })).toEqual({ playouts: 1, moves: 2000, wins: [0, 0], draws: 1 });
  });

  test("can be undone, saved and played out across games with dice", async () => {
    const game = await series('(subgame "Noughts") (subgame "Race")', firstTo(3));
    const match = game.start({ seed: 4 });
    const seen = [snapshot(match)];
    wander(match, 1, 10_000, () => seen.push(snapshot(match)));
    expect(match.isOver).toBe(true);
    expect(snapshot(loadMatch(game, JSON.stringify(saveMatch(match))))).toEqual(seen.at(-1));
    for (const earlier of seen.reverse()) {
      expect(snapshot(match)).toEqual(earlier);
      expect(match.playouts({ count: 1, seed: 2 })).toEqual(match.clone().playouts({ count: 1, seed: 2 }));
      match.undo();
    }
    expect(game.playouts({ count: 30, seed: 3 }).wins.every((wins) => wins > 0)).toBe(true);
  });

  test.each([
    ['(subgame "Lost")', "missing-subgame", 'The subgame "Lost" was not found.'],
    ['(subgame "Four")', "subgame-players", 'The match has 2 players, and "Four" has 4.'],
    ['(subgame "Broken")', "unknown-ludeme", 'In the subgame "Broken", at line 2'],
    ['(subgame "Either" "Winner/3")', "unknown-option", 'In the subgame "Either"'],
  ])("refuses %s where the match names it", async (games, code, message) => {
    expect(await failure(series(games))).toMatchObject({ code, line: 2, message: expect.stringContaining(message) });
  });

  test("stops at a next game that is not in the list", async () => {
    const match = (await series('(subgame "First" next:7)')).start();
    expect(() => playSubgame(match)).toThrow("no place in the list of subgames");
  });
});
