import { describe, expect, test } from "vitest";
import { compile } from "../../driver/compile.js";
import { NOUGHTS, RACE, SAMPLES, SOWING, TOWERS, wander } from "../../engine/games.test-support.js";
import { createAgent } from "../agent.js";
import { Evaluator } from "../evaluation/evaluator.js";
import { Simulator } from "../simulator.js";
import { loadModel, saveModel } from "./file.js";
import { Gate } from "./gate.js";
import { cacheModel, useModelCache } from "./shelf.js";
import { train } from "./train.js";

const BRIEF = { positions: 30_000, seed: 1 };

/** Whoever is left with no piece wins, and captures must be made. */
const GIVEAWAY = `(game "Giveaway"
  (players 2)
  (equipment { (board (square 5)) (piece "Disc" Each) })
  (rules
    (start { (place "Disc1" (sites Bottom)) (place "Disc2" (sites Top)) })
    (play (priority {
      (forEach Piece (move Step (to if:(is Enemy (who at:(to))) (apply (remove (to))))))
      (forEach Piece (move Step (to if:(is Empty (to))))) }))
    (end (if (no Pieces Next) (result Next Win)))))
`;

async function wins(game, options, matches) {
  let won = 0;
  for (let seed = 0; seed < matches; seed++) {
    const match = game.start({ seed });
    const seat = (seed % game.players) + 1;
    const agents = [createAgent("random", { seed }), createAgent("auto", { ...options, seed })];
    for (let move = 0; move < 300 && !match.isOver; move++)
      match.play(await agents[Number(match.mover === seat)].choose(match));
    won += Number(match.ranking?.[seat - 1] === 1);
  }
  return won;
}

describe("an agent with no model", () => {
  test.each([
    ["giving pieces away", GIVEAWAY],
    [
      "the lowest score",
      SOWING.replace("(byScore)", "(byScore misere:True)").replace("Mover 1", "Mover (% (last From) 4)"),
    ],
  ])("learns to play for %s", async (_, text) => {
    expect(await wins(await compile(text), { iterations: 8 }, 10)).toBeGreaterThanOrEqual(9);
  });
});

test("the guess about lines stays where a shorter line loses, though random play speaks against it", async () => {
  const ends = "{ (if (is Line 4) (result Mover Win)) (if (is Line 3) (result Mover Loss)) }";
  const game = await compile(
    NOUGHTS.replace("(square 3)", "(hex 4)").replace("(if (is Line 3) (result Mover Win))", ends),
  );
  const [{ architecture, weights }] = (await train(game, { positions: 200_000, seed: 1 })).lessonsFor(game);
  const { at, tallies, groups } = architecture.inputs;
  expect(weights[at.tallies + tallies + groups[0].first + 2]).toBeGreaterThan(0);
});

test.each(Object.keys(SAMPLES))("the value of a position of %s does not depend on those before it", async (id) => {
  const game = await compile(SAMPLES[id]);
  const model = await train(game, BRIEF);
  const [{ architecture }] = model.lessonsFor(game);
  const { at } = architecture.inputs;
  const weights = model.checkpoints[0].network.map((weight, i) => (i < at.usesNetwork ? weight + (i % 7) / 999 : 0));
  weights.fill(0, 0, architecture.inputs.width)[at.usesNetwork] = 1;
  const sim = new Simulator(game);
  const [running, fresh] = [0, 1].map(() => new Evaluator(sim, architecture).use(weights));
  const match = game.start({ seed: 1 });
  const values = new Set();
  wander(match, 1, 60, () => {
    if (match.isOver) return;
    fresh.use(weights.slice());
    const pair = sim.run(match.position.state, () => [running, fresh].map((one) => one.evaluation()(1, sim.base)));
    expect(pair[0]).toBe(pair[1]);
    values.add(pair[0]);
  });
  expect(values.size).toBeGreaterThan(3);
});

test.each([NOUGHTS, RACE, TOWERS])("positions and a seed give one model (%#)", async (text) => {
  const files = [];
  for (const seed of [1, 1, 2])
    files.push(Buffer.from(saveModel(await train(await compile(text), { ...BRIEF, seed }))));
  expect(files.map((file) => file.equals(files[0]))).toEqual([true, true, false]);
});

test("a model that is loaded plays and trains on as the one that was saved", async () => {
  const [game, other] = [await compile(SOWING), await compile(SOWING)];
  const model = await train(game, BRIEF);
  const loaded = loadModel(saveModel(model), other);
  const agents = [{}, { model: loaded }].map((given) => createAgent("auto", { iterations: 8, seed: 1, ...given }));
  await agents[0].choose(game.start());
  await agents[1].choose(other.start());
  const [first, second] = agents.map(({ report }) => report.moves.map(({ move, value }) => [move.notation, value]));
  expect(second).toEqual(first);
  const longer = [await train(game, { ...BRIEF, from: model }), await train(other, { ...BRIEF, from: loaded })];
  expect(longer[0].curves[0]).toHaveLength(2);
  expect(Buffer.from(saveModel(longer[1])).equals(saveModel(longer[0]))).toBe(true);
});

test("a damaged or foreign model is refused", async () => {
  const bytes = saveModel(await train(await compile(NOUGHTS), BRIEF));
  const newer = Buffer.from(Buffer.from(bytes).toString("latin1").replace('"version":1', '"version":2'), "latin1");
  expect(() => loadModel(Buffer.from(NOUGHTS))).toThrow("This is not a model");
  expect(() => loadModel(bytes.subarray(0, -9))).toThrow("damaged");
  expect(() => loadModel(bytes.with(5000, bytes[5000] ^ 1))).toThrow("damaged");
  expect(() => loadModel(newer)).toThrow("has format 2");
  const refusal = async (text, options) => loadModel(bytes, await compile(text, options));
  await expect(refusal(RACE)).rejects.toThrow("trained on Noughts, not Race");
  await expect(refusal(NOUGHTS.replace("Win", "Loss"))).rejects.toThrow("other rules or options of Noughts");
  await expect(refusal(NOUGHTS, { asLudii: true })).rejects.toThrow("without Ludii's bugs");
});

test("the cache keeps the model with more training, and only agents with a clock read it", async () => {
  const files = new Map();
  let reads = 0;
  const cache = {
    read: async (key) => {
      reads++;
      return files.get(key);
    },
    write: async (key, bytes) => void files.set(key, bytes),
  };
  const [game, other] = [await compile(NOUGHTS), await compile(NOUGHTS)];
  for (const one of [game, other]) useModelCache(one, cache);
  const longer = await train(game, { ...BRIEF, positions: 60_000 });
  await cacheModel(game, longer);
  await cacheModel(game, await train(game, BRIEF));
  expect([...files.values()].map((bytes) => loadModel(bytes).positions)).toEqual([longer.positions]);
  reads = 0;
  await createAgent("auto", { iterations: 8 }).choose(other.start());
  expect(reads).toBe(0);
  await createAgent("auto", { iterations: 8, seconds: 60 }).choose(other.start());
  expect(reads).toBe(1);
});

test.each([
  ["is far better from one seat, but worse from the other", [1, 0.1], true],
  ["is no better", [0.4, 0.4], true],
  ["is better from both", [0.9, 0.9], false],
])("the gate judges an evaluation that %s", (_, points, fails) => {
  const trial = new Gate(2, 1, 32, () => 0).againstRandom(new Float32Array());
  const tally = ({ one, rounds }) => ({
    positions: 1,
    points: points.map((own) => Array(rounds).fill(one ? own : 0.5)),
  });
  let step = trial.next();
  while (!step.done) step = trial.next(step.value.map(tally));
  expect(step.value.fails).toBe(fails);
});

test("training can be cancelled, and refuses a budget that makes no sense", async () => {
  const game = await compile(SOWING);
  const stopper = new AbortController();
  const onProgress = () => stopper.abort(new Error("enough"));
  await expect(train(game, { seconds: 600, signal: stopper.signal, onProgress })).rejects.toThrow("enough");
  await expect(train(game, { positions: 0.5 })).rejects.toThrow("positions must be a whole number above 0");
});
