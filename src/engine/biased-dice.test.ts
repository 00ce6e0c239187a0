import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { hostOf } from "../driver/host.test-support.js";
import { buildStandalone } from "../driver/standalone.js";

/** P1 wins on a throw of 7, which is listed nine times in ten. */
const coin = (bias = "7 7 7 7 7 7 7 7 7 4") => `(game "Coin" (players 2)
  (equipment { (board (square 3)) (piece "Disc" Each) (dice d:3 faces:{4 7 9} num:1 biased:{${bias}}) })
  (rules (play (do (roll) next:(move Add (piece "Disc1") (to (sites Empty)))))
    (end { (if (= (count Pips) 7) (result P1 Win)) (if (!= (count Pips) 7) (result P2 Win)) })))`;

const SEEDS = Array.from({ length: 600 }, (_, seed) => seed);
const shareOf = (wins: (seed: number) => boolean) => SEEDS.filter(wins).length / SEEDS.length;

function finished(game, options) {
  const match = game.start(options);
  match.play(match.legalMoves()[0]);
  return match;
}

describe.each([true, false])("biased dice, optimised: %s", (optimize) => {
  test.each([
    [false, 0.9],
    [true, 1 / 3],
  ])("matches, playouts and standalone modules throw alike, asLudii: %s", async (asLudii, share) => {
    const game = await compile(coin(), { optimize, asLudii });
    const firstWins = (seed: number) => finished(game, { seed }).ranking[0] === 1;
    expect(shareOf(firstWins)).toBeCloseTo(share, 1);
    expect(game.playouts({ count: 4000, seed: 1 }).wins[0] / 4000).toBeCloseTo(share, 1);

    const { api, rows } = hostOf(buildStandalone(game));
    for (const seed of SEEDS.slice(0, 40)) {
      api.reset(seed);
      expect(rows(api.dice(0), 1)[0][0] === 7).toBe(firstWins(seed));
    }
  });

  test("the dice callback names a face, and the recorded draws replay it", async () => {
    const game = await compile(coin(), { optimize });
    const asked: unknown[] = [];
    const match = finished(game, { dice: (...args) => (asked.push(args) ? 0 : 0) });
    expect(asked[0]).toEqual([0, 3, [1, 1, 1, 1, 1, 1, 1, 1, 1, 0]]);
    expect(match.ranking).toEqual([2, 1]);
    expect(finished(game, { draws: match.firstDraws }).ranking).toEqual([2, 1]);
    expect(finished(game, { dice: () => 1 }).ranking).toEqual([1, 2]);
    expect(() => finished(game, { dice: () => 2 })).toThrow("die 0 is biased");
  });

  test("pips that the die lacks are an error", async () => {
    await expect(compile(coin("7 5"), { optimize })).rejects.toThrow("biased: must list pips that the die has");
    await expect(compile(coin("7 5"), { optimize, asLudii: true })).resolves.toBeDefined();
  });
});
