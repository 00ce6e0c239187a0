import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { KNOWN } from "../../analysis/findings/known.test-support.js";
import { placing } from "../../analysis/games.test-support.js";
import { NOUGHTS, RACE } from "../../engine/games.test-support.js";
import { PACKAGE_ROOT } from "../../node/files.js";
import { expectEnded } from "../../node/players/processes.test-support.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import type { MatchEntry, Results } from "../../node/tournament/results.js";
import { call, json } from "../terminal.test-support.js";

const { path, write } = scratchFolder();
const noughts = write("rules/a.lud", NOUGHTS.replace('"Noughts"', '"../Noughts: 3/3"'));
const race = write("rules/b.lud", RACE);
const hasPython = spawnSync("python3", ["--version"]).status === 0;

const args = (out: string, ...rest: string[]) => ["tournament", ...rest, "-i", "30", "--seed", "7", "--out", path(out)];
const hold = (out: string, ...rest: string[]): Promise<Results & { matches: MatchEntry[] }> =>
  json(...args(out, ...rest));

it("gives one result on any number of threads, and saves matches that replay", async () => {
  const field = [noughts, race, "-a", "random,mcts,auto", "-n", "1"];
  const { matches } = await hold("one", ...field, "-t", "1");
  expect((await call(args("three", ...field, "-t", "3"))).out).toMatch(/2 games: 12 matches[\s\S]*95% interval/);
  for (const file of ["results.json", ...matches.map(({ file }) => `${file}`)])
    expect(readFileSync(path(`three/${file}`), "utf8")).toBe(readFileSync(path(`one/${file}`), "utf8"));
  expect(JSON.parse(readFileSync(path("one/results.json"), "utf8"))).toMatchObject({ version: 3, matches });
  for (const { file, ranks, moves } of [matches[0], matches[11]])
    expect(await json("replay", path(`one/${file}`))).toMatchObject({ ok: true, ranking: ranks, played: moves });
});

it("makes the matches of a game without chance differ, and counts those that do not once", async () => {
  const field = [noughts, "-a", "alphabeta,alphabeta", "-n", "8", "-t", "1"];
  const [varied, plain] = [await hold("varied", ...field), await hold("plain", ...field, "--no-openings")];
  expect(varied.standings[0].distinct).toBeGreaterThan(13);
  expect([varied.openings, plain.openings]).toEqual([true, false]);
  const single = write("single.lud", placing("(if True (result Mover Win))", { play: "(move Add (to 0))" }));
  expect((await hold("single", single, ...field.slice(1))).standings[0]).toMatchObject({ matches: 16, distinct: 2 });
});

it("counts a match that meets the limit on moves as a time-out", async () => {
  const endless = write("endless.lud", KNOWN["no way to end"][0]);
  const { standings, matches } = await hold("endless", endless, "-a", "random,random", "-n", "1", "-t", "1");
  expect(standings[0]).toEqual(expect.objectContaining({ timeouts: 2, draws: 0, points: 0 }));
  expect([standings[0].rating, matches[0].timedOut]).toEqual([undefined, true]);
});

it("seats the stacker", async () => {
  const { standings } = await hold("stacker", race, "-a", "stacker,random", "-n", "1", "-t", "1");
  expect(standings[0]).toMatchObject({ matches: 2, forfeits: 0 });
});

it("goes on after a forfeit", async () => {
  const broken = write("broken.mjs", 'export function choose() { throw new Error("oops"); }');
  const { standings } = await hold("forfeit", noughts, "-a", broken, "-a", "random", "-n", "1");
  expect(standings).toMatchObject([{ forfeits: 2, losses: 2 }, { wins: 2 }]);
});

it("runs the JavaScript example, which beats random", async () => {
  const example = join(PACKAGE_ROOT, "examples/agent.mjs");
  const { standings } = await hold("js", noughts, "-a", example, "-a", "random", "-n", "2");
  expect(standings[0]).toMatchObject({ matches: 4, forfeits: 0 });
  expect(standings[0].points).toBeGreaterThan(2);
});

it("runs the Python example", async ({ skip }) => {
  skip(!hasPython, "there is no python3");
  const example = `python3 "${join(PACKAGE_ROOT, "examples/agent.py")}"`;
  const { standings } = await hold("python", noughts, "-a", `${example},random`, "-n", "2");
  expect(standings[0]).toMatchObject({ matches: 4, forfeits: 0 });
});

it("leaves a folder that holds anything alone", async () => {
  expect((await call(args("rules", noughts, "-a", "random,random"))).code).toBe(1);
  expect(readdirSync(path("rules"))).toEqual(["a.lud", "b.lud"]);
});

it.each(["random", "human,random"])("refuses the agents %s before it writes", async (agents) => {
  expect((await call(args("never", noughts, "-a", agents))).code).toBe(2);
  expect(existsSync(path("never"))).toBe(false);
});

it.skipIf(process.platform === "win32")("leaves no agent behind when it is killed", async () => {
  const hanging = write(
    "hanging.mjs",
    `import { writeFileSync } from "node:fs";
    export function choose() {
      writeFileSync(${JSON.stringify(path("pids"))}, JSON.stringify([process.pid, process.ppid]));
      for (;;);
    }`,
  );
  const line = args("killed", noughts, "-a", hanging, "-a", "random", "-t", "1", "--timeout", "100");
  const command = spawn(process.execPath, [join(PACKAGE_ROOT, "dist/cli/main.js"), ...line], { stdio: "ignore" });
  const pids = (): number[] => JSON.parse(readFileSync(path("pids"), "utf8"));
  try {
    await expect.poll(pids, { timeout: 80_000 }).toHaveLength(2);
  } finally {
    command.kill("SIGKILL");
  }
  await expectEnded(pids());
});
