import { describe, expect, test } from "vitest";
import { SplitMix32 } from "../../ai/splitmix.js";
import { compile } from "../../driver/compile.js";
import { type AnalyseOptions, analyse } from "../analyse.js";
import { compareAnalyses } from "../compare.js";
import { looksFor, mayStop } from "../experiment/precision.js";
import { LINE, placing } from "../games.test-support.js";
import { parseResult } from "../parse.js";
import { rateOf, scoreOf } from "../statistics/intervals.js";
import { KNOWN, nim } from "./known.test-support.js";
import { verdictOf } from "./verdict.js";

const RANDOM = { agent: "random" } as const;
const search = (iterations: number) => ({ agent: "auto", iterations }) as const;
const run = async (text: string, options: AnalyseOptions) => analyse(await compile(text), { seed: 1, ...options });

test("the first sentence is never false of a game whose answer is known, and seldom says that it is not known", async () => {
  const [wrong, unknown] = [[], []];
  for (const [name, [text, truth]] of Object.entries(KNOWN)) {
    const game = await compile(text);
    const count = game.manifest.features.chance ? 250 : 24;
    const { verdict } = await analyse(game, { agents: [RANDOM, search(4), search(16)], count, maxMoves: 80, seed: 1 });
    if (!truth.test(verdict[0])) (verdict[0].includes("not known") ? unknown : wrong).push(`${name}: ${verdict[0]}`);
  }
  expect(wrong).toEqual([]);
  expect(unknown.length).toBeLessThanOrEqual(Object.keys(KNOWN).length / 5);
});

describe("the balance", () => {
  const share = (rate: number, n = 400) => rateOf(rate * n, n);
  const score = (rate: number) => scoreOf([400, 400 * rate, 400 * rate]);
  /** From the first player's score with each agent, and that of each agent against the one before it. */
  function headline(firsts: number[], steps: number[], solved?: number, stacker?: number) {
    const agents = firsts.map((_, i) => (i === 0 ? RANDOM : i === stacker ? { agent: "stacker" } : search(4 ** i)));
    const names = agents.map(({ agent, iterations }) => (iterations ? `search ${iterations}` : agent));
    const common = { matches: 400, draws: share(0), timeouts: share(0), failed: share(0) };
    const strengths = firsts.map((first, i) => {
      const seats = [first, 1 - first];
      return {
        ...common,
        agent: names[i],
        winRates: seats.map((one) => share(one)),
        scores: seats.map(score),
        measures: {},
      };
    });
    const ladder = steps.map((step, i) => ({ ...common, agent: names[i + 1], rival: names[i], score: score(step) }));
    return verdictOf({ agents, strengths, ladder, solved, sides: ["Player 1", "Geese"], failures: [] })[0];
  }

  test.each([
    ["a proof", [[0.9, 0.9, 0.9], [0.9, 0.9], 2], /^With perfect play, the game is won by Geese/],
    [
      "two skilled agents",
      [
        [0.2, 0.7, 0.7],
        [0.9, 0.7],
      ],
      /^With search 16 in every seat, Player 1 has the edge/,
    ],
    [
      "an edge that grows",
      [
        [0.5, 0.7, 0.9],
        [0.9, 0.7],
      ],
      /Player 1 has the edge/,
    ],
    [
      "an edge that turns",
      [
        [0.5, 0.99, 0.22],
        [0.9, 0.7],
      ],
      /not known: the answer still moves with strength/,
    ],
    ["one skilled agent that parts from random play", [[0.5, 0.99], [0.9]], /still moves/],
    [
      "searches no better than random",
      [
        [0.5, 0.9, 0.9],
        [0.5, 0.5],
      ],
      /^No agent has shown skill.*sides are even/,
    ],
    [
      "a search that beats only a bad one",
      [
        [0.5, 0.9, 0.9],
        [0.2, 0.7],
      ],
      /^No agent has shown skill/,
    ],
    [
      "a deeper search that does worse",
      [
        [0.3, 0.3, 0.9],
        [0.9, 0.2],
      ],
      /^With search 4 in every seat, the edge lies with Geese/,
    ],
    [
      "a weak script between two searches",
      [[0.5, 0.7, 0.3, 0.7], [0.9, 0.1, 0.9], undefined, 2],
      /^With search 64 in every seat, Player 1 has the edge/,
    ],
    [
      "a search that beats only one that stepped down",
      [
        [0.3, 0.3, 0.9, 0.9],
        [0.9, 0.2, 0.7],
      ],
      /^With search 4 in every seat/,
    ],
  ])("goes by the best evidence, with %s", (_, figures, claim) => {
    expect(headline(...figures)).toMatch(claim);
  });

  test("is the same claim in a comparison as in each analysis", async () => {
    const options = { agents: [RANDOM], count: 300 };
    const analyses = [
      await run(KNOWN["a fair throw"][0], options),
      await run(KNOWN["a throw for the first"][0], options),
    ];
    const { verdict } = compareAnalyses(analyses.map((one, i) => ({ ...one, label: "AB"[i] })));
    expect(verdict.slice(0, 2)).toEqual(analyses.map((one, i) => `Under “${"AB"[i]}”: ${one.verdict[0]}`));
  });
});

describe("a sample", () => {
  test("of a search is made to differ, and counts each match once", async () => {
    const [varied, few] = [
      await run(nim([17, 25, 8]), { agents: [search(16)], count: 30 }),
      await run(nim([1, 1]), { agents: [search(16)], count: 30 }),
    ];
    expect(varied.strengths[0].distinctMatches).toBeGreaterThan(25);
    expect([few.strengths[0].matches, few.winRates[1]]).toEqual([30, rateOf(2, 2)]);
  });

  test("leaves time-outs out of every score", async () => {
    const { strengths, ladder } = await run(placing(LINE), { agents: [RANDOM, search(4)], count: 40, maxMoves: 5 });
    const [{ scores, timeouts }] = strengths;
    expect(scores[0]).toMatchObject({ rate: 1, n: Math.round(40 * (1 - timeouts.rate)) });
    expect(ladder[0].score.n).toBe(Math.round(40 * (1 - ladder[0].timeouts.rate)));
  });

  test("of version 1 opens as it is, and is judged anew in a comparison", async () => {
    const fresh = await run(placing(LINE), { agents: [RANDOM], count: 40, maxMoves: 5 });
    const [strength] = fresh.strengths;
    const halved = strength.winRates.map(({ rate }) => ({
      rate: rate + strength.timeouts.rate / 2,
      low: 0.4,
      high: 0.6,
      n: 40,
    }));
    const old = { ...fresh, version: 1, verdict: ["Even."], strengths: [{ ...strength, scores: halved }] };
    const stored = parseResult(JSON.stringify(old));
    expect(stored).toEqual(old);
    expect(compareAnalyses([stored, fresh]).analyses[0]).toEqual(fresh);
  });

  test("names the sides as the rules do", async () => {
    const named = `${placing(LINE)} (metadata (graphics { (player Name P1 "Order") (player Name P2 "Chaos") }))`;
    const pieces = placing(LINE).replace('(piece "Disc" Each)', '(piece "Fox" P1) (piece "Goose" P2)');
    expect((await run(named, { agents: [RANDOM], count: 2 })).sides).toEqual(["Order", "Chaos"]);
    expect((await run(pieces, { agents: [RANDOM], count: 2 })).sides).toEqual(["Player 1 (Fox)", "Player 2 (Goose)"]);
  });
});

describe("a precision", () => {
  test.each([0.5, 0.3, 0.15, 0.08, 0.03])("keeps the coverage of a rate of %f", (truth) => {
    const random = new SplitMix32(1);
    let covered = 0;
    for (let trial = 0; trial < 2000; trial++) {
      let [hits, n] = [0, 0];
      const isDone = looksFor(5, 0, false).some((look) => {
        for (; n < look; n++) hits += Number(random.real() < truth);
        return mayStop(rateOf(hits, n), 5);
      });
      const { low, high } = rateOf(hits, n);
      covered += Number(isDone && low <= truth && truth <= high);
    }
    expect(covered / 2000).toBeGreaterThan(0.93);
    expect(covered / 2000).toBeLessThan(0.98);
  });

  test("says so where too few matches differ to reach it", async () => {
    const { warnings } = await run(nim([1, 1]), { agents: [search(4)], precision: 20 });
    expect(warnings.map(({ code }) => code)).toContain("imprecise");
  });
});
