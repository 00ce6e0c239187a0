import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createAgent } from "../../ai/agent.js";
import { compile } from "../../driver/compile.js";
import { NOUGHTS, RACE } from "../../engine/games.test-support.js";
import type { SavedMatch } from "../../engine/saved.js";
import { seatPlayer } from "../../node/players/seat.js";
import {
  chanceOf,
  keyedOutcome,
  matchSecret,
  seedOrSecret,
  withholdFromEnvironment,
} from "../../node/players/secret.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import { figures } from "../runs/runs.test-support.js";
import { call, json } from "../terminal.test-support.js";

const { path, write } = scratchFolder();
const race = write("race.lud", RACE);
const SECRET = "000102030405060708090a0b0c0d0e0f";
const spy = write(
  "spy.mjs",
  `import { writeFileSync } from "node:fs";
  export const start = (setting) =>
    writeFileSync(${JSON.stringify(path("handed"))}, JSON.stringify({ setting, args: process.argv, env: process.env }));
  export const choose = (view) => view.legalMoves()[0];`,
);
const read = (name: string) => JSON.parse(readFileSync(path(name), "utf8"));

/** The outcomes of a saved match, and what HMAC-SHA-256 makes of their places. */
function expectKeyed({ draws = [], moves }: SavedMatch, secret: string) {
  const thrown = [...draws, ...moves.flatMap((move) => move.draws ?? [])];
  const hmac = (i: number) => createHmac("sha256", secret).update(`["chance",${i}]`).digest().readUIntBE(0, 6);
  expect(thrown.length).toBeGreaterThan(1);
  expect(thrown).toEqual(thrown.map((_, i) => hmac(i) % 6));
}

describe("a tournament with a guest", () => {
  const field = ["tournament", race, "-a", spy, "-a", "random", "-n", "1", "-t", "1", "--json"];
  const hold = async (out: string, ...rest: string[]) =>
    figures((await call([...field, "--out", path(out), ...rest])).out);

  it("throws under a secret of 128 bits, hands over none of it, and is repeated by it", async () => {
    const first = await hold("first");
    expect(first).toMatchObject({ version: 3, seed: expect.stringMatching(/^[0-9a-f]{32}$/) });
    for (const { file, seed } of first.matches) expectKeyed(read(`first/${file}`), seed);

    vi.stubEnv("KEPT_BY_A_SCRIPT", first.seed);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await hold("again", "--seed", first.seed.toUpperCase())).toEqual(first);
    const handed = read("handed");
    expect(handed.setting.seed).toBe(first.matches[1].seatSeeds[1]);
    expect(JSON.stringify(handed)).not.toMatch(new RegExp(`${first.seed}|${first.matches[1].seed}`));
  });

  it("merges shards that each drew a secret, and is repeated by what the merge shows", async () => {
    const seeds = [];
    for (const i of [1, 2]) seeds.push((await hold("parts", "--shard", `${i}/2`)).seed);
    expect(seeds[0]).not.toBe(seeds[1]);
    const { experiment, ...merged } = figures(
      (await call(["merge", path("parts"), "--out", path("merged"), "--json"])).out,
    );
    expect(merged.seed).toBe(seeds.join("+"));
    expect(await hold("whole", "--seed", merged.seed)).toMatchObject(merged);
  });

  it("takes a number as its secret", async () => {
    const numbered = await hold("numbered", "--seed", "7");
    expect([numbered.seed, numbered.matches[0].seed]).toEqual([7, matchSecret("7", 1)]);
  });
});

it("play throws under a secret if a guest plays, and otherwise as game.start does", async () => {
  const first = await json("play", race, "-p", `${spy},random`, "--save", path("guest.json"));
  expect(first.seed).toMatch(/^[0-9a-f]{32}$/);
  expectKeyed(read("guest.json"), first.seed);
  expect(await json("play", race, "-p", `${spy},random`, "--seed", first.seed)).toEqual(first);

  const { moves } = await json("play", race, "-p", "random", "--seed", "7", "--save", path("own.json"));
  const match = (await compile(RACE)).start({ seed: 7 });
  for (const move of moves) match.play(move);
  expect(match.history.map(({ draws }) => draws)).toEqual(read("own.json").moves.map(({ draws = [] }) => draws));
});

it("a throw under a secret is the same after undo", async () => {
  const match = (await compile(RACE)).start(chanceOf(SECRET));
  const playOn = () => {
    for (let i = 0; i < 2; i++) match.play(match.legalMoves()[0]);
    return match.hash;
  };
  const hash = playOn();
  while (match.undo());
  expect(playOn()).toBe(hash);
});

it("an agent of Astragal's has a new seed for each move", async () => {
  const match = (await compile(NOUGHTS)).start({ seed: 1 });
  const spec = { kind: "built-in", agent: "random", options: {}, name: "", text: "" } as const;
  const player = seatPlayer(spec, {}, { seat: 1, seed: 5 }, SECRET);
  while (!match.isOver) {
    const fresh = createAgent("random", { seed: keyedOutcome(SECRET, "seat 1", match.history.length, 2 ** 32) });
    const move = await player.choose(match);
    expect(move).toEqual(await fresh.choose(match));
    match.play(move);
  }
});

it("withholds a command line that has the seed, and no other variable", () => {
  const values = { SUDO_COMMAND: "astragal play --seed=7 senet", OTHER_SEED: "--seed 70", LEVEL: "7" };
  for (const [name, value] of Object.entries(values)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  withholdFromEnvironment("7");
  expect(Object.keys(values).filter((name) => name in process.env)).toEqual(["OTHER_SEED", "LEVEL"]);
});

it.each(["abc", SECRET.slice(1), `${SECRET}+`, "4294967296"])("refuses the seed %s", (text) => {
  expect(() => seedOrSecret(text)).toThrow("4294967295, or from 32 to 64 hexadecimal digits.");
});
