import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { runHere } from "../../analysis/runs/job.js";
import { NOUGHTS } from "../../engine/games.test-support.js";
import { RunFile } from "../../node/runs/file.js";
import { ranges } from "../../node/runs/gaps.js";
import { Ledger } from "../../node/runs/ledger.js";
import { duration } from "../../node/runs/meter.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import { tournament } from "../../node/tournament/job.js";
import { call } from "../terminal.test-support.js";
import { figures, gatedAgent, linesOf, start, unitsIn, until, upTo } from "./runs.test-support.js";

const { path, write } = scratchFolder();
const game = write("noughts.lud", NOUGHTS);
const UNITS = 18;

let folders = 0;
const shown = () => ["--json", "--out", path(`out-${++folders}`)];
const field = ["tournament", game, "-a", "random,random,mcts", "-i", "10", "-n", "3", "-t", "1"];
const hold = (file: string, ...rest: string[]) => call([...field, "--results", path(file), ...shown(), ...rest]);
const merge = (...rest: string[]) => call(["merge", ...rest, ...shown()]);

let whole: { text: string; report: ReturnType<typeof figures> };
beforeAll(async () => {
  const { out } = await hold("whole.jsonl", "--seed", "7");
  whole = { report: figures(out), text: readFileSync(path("whole.jsonl"), "utf8") };
}, 120_000);

describe("a results file", () => {
  it("holds the figures of a run on the calling thread", async () => {
    const { results } = await runHere(tournament, JSON.parse(linesOf(path("whole.jsonl"))[0]).job);
    expect(whole.report).toMatchObject(results);
    expect(whole.report.matches).toHaveLength(UNITS);
  });

  it("gives exactly its whole records, wherever it is cut", () => {
    const ends = [...whole.text.matchAll(/\n/g)].map(({ index }) => index);
    for (const length of [0, 5, 40, ...ends.flatMap((end) => [end - 9, end - 1, end, end + 1])]) {
      const file = RunFile.toRead(write("cut.jsonl", whole.text.slice(0, length)));
      const expected = length > ends[0] ? ends.filter((end) => end <= length).length - 1 : undefined;
      expect(file && new Ledger([file]).done).toBe(expected);
    }
  });

  it("resumes under its own seed after a torn line and a damaged one, and repeats nothing", async () => {
    const lines = whole.text.split("\n").slice(0, 8);
    lines[3] = lines[3].replace('"moves":', '"moves":1');
    const before = lines.join("\n").slice(0, -30);
    write("torn.jsonl", before);
    const { out, err } = await hold("torn.jsonl");
    expect(err).toContain("Resuming with seed 7");
    expect(figures(out)).toEqual(whole.report);
    const after = readFileSync(path("torn.jsonl"), "utf8");
    expect(after.slice(0, before.length)).toBe(before);
    expect(after.slice(before.length).trim().split("\n")).toHaveLength(UNITS - 5);
  });

  it("begins anew after a torn header, and bears two processes at once", async () => {
    write("shared.jsonl", whole.text.slice(0, 200));
    for (const { out } of await Promise.all([1, 2].map(() => hold("shared.jsonl", "--seed", "7"))))
      expect(figures(out)).toEqual(whole.report);
    expect(new Set(linesOf(path("shared.jsonl")))).toEqual(new Set(linesOf(path("whole.jsonl"))));
  });

  it.each([
    ["its seed is 7, not 8", (text: string) => text, ["--seed", "8"]],
    ["rules or settings differ", (text: string) => text, ["-n", "4"]],
    ["has version 4", (text: string) => text.replace('"version":3', '"version":4'), []],
    ["has version 10", (text: string) => text.replace('"version":3', '"version":10').slice(0, 60), []],
    ["is damaged", (text: string) => text.replace('"seed":7', '"seed":8'), []],
    ["not a results file", () => "My notes", []],
  ])("is refused untouched: %s", async (complaint, change, flags) => {
    const file = write("other.jsonl", change(whole.text));
    expect(await hold("other.jsonl", ...flags)).toMatchObject({ code: 1, err: expect.stringContaining(complaint) });
    expect(readFileSync(file, "utf8")).toBe(change(whole.text));
  });
});

describe("shards", () => {
  const files = [1, 2, 3].map((i) => path(`shards/${i}.jsonl`));
  beforeAll(async () => {
    for (const i of [1, 2, 3]) await hold(`shards/${i}.jsonl`, "--seed", "7", "--shard", `${i}/3`);
  }, 120_000);

  it("part the units, and merge in any order and with duplicates", async () => {
    expect(files.flatMap(unitsIn).sort((a, b) => a - b)).toEqual(upTo(UNITS));
    expect(figures((await merge(files[2], path("shards"), files[0])).out)).toEqual(whole.report);
  });

  it("are named when missing", async () => {
    const { code, err } = await merge(files[0], files[2]);
    expect([code, err]).toEqual([1, expect.stringContaining("6 of 18 units: 1, 4, 7, 10, 13, 16. Shard 2/3")]);
    expect(figures((await merge(files[0], files[2], "--partial")).out).matches).toHaveLength(12);
  });

  it("agree on a seed by themselves, and do not merge with another experiment's", async () => {
    for (const i of [1, 2]) await hold(`seedless/${i}.jsonl`, "--shard", `${i}/2`);
    expect(figures((await merge(path("seedless"))).out).matches).toHaveLength(UNITS);
    expect((await merge(path("seedless"), files[0])).err).toContain("another experiment");
  });
});

it.each([
  ["--shard", "0/2"],
  ["--shard", "3/2"],
  ["--shard", "1/2", "--slurm"],
  ["--partition", "long"],
  ["--slurm", "--sbatch", "--wrap=ls"],
])("refuses the flags %s %s", async (...flags) => {
  expect((await hold("never.jsonl", ...flags)).code).toBe(2);
  expect(existsSync(path("never.jsonl"))).toBe(false);
});

describe.skipIf(process.platform === "win32")("a process", () => {
  const duel = (agent: string) => ["tournament", game, "-a", agent, "-a", "random", "-n", "1", "-t", "1", "--json"];

  it("says that there is no sbatch", async () => {
    const { code, err } = await start([...field, "--slurm"], { cwd: path("."), env: { PATH: "" } }).ended;
    expect([code, err]).toEqual([1, expect.stringContaining("needs sbatch")]);
  });

  it("is resumed by the same command, without a seed or a file's name, after Ctrl-C and after a kill", async () => {
    const command = [...duel(write("gated.mjs", gatedAgent(write("gate", "")))), "--timeout", "100"];
    const [cwd, file] = [path("bare"), path("bare/tournament-1/run.jsonl")];
    mkdirSync(cwd);
    const first = start(command, { cwd });
    await until(() => unitsIn(file).length === 1);
    first.child.kill("SIGINT");
    expect(await first.ended).toMatchObject({
      signal: "SIGINT",
      out: "",
      err: expect.stringMatching(/^Stopped at 1 of 2/),
    });

    const second = start(command, { cwd });
    await until(() => second.heard.err.includes("Resuming"));
    second.child.kill("SIGKILL");
    await second.ended;
    rmSync(path("gate"));
    const { seed, standings } = figures((await start(command, { cwd }).ended).out);
    expect([seed, standings[0].forfeits]).toEqual([JSON.parse(linesOf(file)[0]).job.secret, 0]);
    expect([readdirSync(cwd), linesOf(file).length, unitsIn(file)]).toEqual([["tournament-1"], 3, [0, 1]]);
  });

  it("counts and keeps a unit that kills its workers, and tries it again next time", async () => {
    const fuse = write("fuse", "");
    const killer = write(
      "killer.mjs",
      `import { existsSync } from "node:fs";
      export function choose(view, { seat }) {
        if (seat === 1 && existsSync(${JSON.stringify(fuse)})) process.exit(+process.kill(process.ppid, "SIGKILL"));
        return view.legalMoves()[0];
      }`,
    );
    const command = [...duel(killer), "--out", path("deaths")];
    const first = await call(command);
    expect([first.code, figures(first.out).matches.length]).toEqual([1, 1]);
    expect(first.err).toContain("1 unit of 2 gave no result (0). Unit 0: Its worker was ended by SIGKILL.");
    rmSync(fuse);
    const second = await call(command);
    expect([second.code, figures(second.out).matches.length]).toEqual([0, 2]);
    expect(second.err).toContain("3 tries at a unit failed");
  });
});

it("keeps an unnamed run while its report cannot be written, and no longer", async () => {
  vi.stubEnv("ASTRAGAL_CACHE", path("cache"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const analyse = (folder: string) =>
    call(["analyse", game, "--agents", "random", "--count", "8", "-t", "1", "--matches", folder]);
  // Only after the run is it known that this match is in the way.
  write(
    "taken/typical.json",
    JSON.stringify({ format: "astragal-match", version: 2, game: "Noughts", moves: [] }, null, 2),
  );
  expect([(await analyse(path("taken"))).code, readdirSync(path("cache/runs")).length]).toEqual([1, 1]);
  expect([(await analyse(path("kept"))).err, readdirSync(path("cache/runs"))]).toEqual([
    expect.stringContaining("Resuming"),
    [],
  ]);
});

it("words spans and times", () => {
  expect(ranges([0, 1, 2, 5, 7, 8])).toBe("0-2, 5, 7-8");
  expect(ranges(upTo(50).map((i) => 2 * i))).toMatch(/, 22 and more$/);
  expect([4.2, 200, 3599, 9000].map(duration)).toEqual(["5 s", "3 min", "1 h 0 min", "2 h 30 min"]);
});
