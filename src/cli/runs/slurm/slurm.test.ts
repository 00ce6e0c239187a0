import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { NOUGHTS, RACE } from "../../../engine/games.test-support.js";
import { call, scratchFolder } from "../../terminal.test-support.js";
import { figures, gatedAgent, start, unitsIn, until, upTo } from "../runs.test-support.js";
import { hasSlurm, scratchCluster } from "./cluster.test-support.js";

const { path, write } = scratchFolder();
const { env, slurm } = scratchCluster();
const game = write("noughts.lud", NOUGHTS);
const agent = write("gated.mjs", gatedAgent(path("gate")));
const field = ["tournament", game, "-a", agent, "-a", "random", "-n", "1", "--seed", "7", "--timeout", "100", "--json"];

function folder(name: string) {
  mkdirSync(path(name));
  return path(name);
}

describe.skipIf(!hasSlurm)("on a real Slurm", { timeout: 400_000 }, () => {
  it("a run outlasts its submitter and a cancelled task, in a folder whose name is no shell's to read", async () => {
    const local = figures((await call([...field, "-t", "1", "--out", path("local")])).out);
    const cwd = folder(`Ann's "best" 100%a %j $(touch x) \`touch y\`; *`);
    const [results, batches] = ["run.jsonl", "run.jsonl.slurm"].map((name) => join(cwd, "tournament-1", name));
    const site = ["--partition", "other", "--time", "7", "--mem", "300M", "--account", "games"];
    const command = [...field, "--slurm", ...site, "--sbatch", "--comment=it's $(touch z)"];
    write("gate", "");

    const first = start(command, { cwd, env });
    await until(() => unitsIn(results).length === 1);
    first.child.kill("SIGKILL");
    await first.ended;
    // As if the kill had come before the job's number was noted.
    const { id, ...batch } = JSON.parse(readFileSync(join(batches, "batch-1.json"), "utf8"));
    writeFileSync(join(batches, "batch-1.json"), JSON.stringify(batch));
    const task = () => slurm("squeue", "--noheader", `--jobs=${id}_1`, "--format=%T|%P|%l|%m|%a|%k");
    await until(() => task().startsWith("RUNNING"));
    expect(task()).toBe("RUNNING|other|7:00|300M|games|it's $(touch z)");

    const second = start(command, { cwd, env });
    await until(() => second.heard.err.includes(`Waiting for job ${id}`));
    slurm("scancel", `${id}_1`);
    await until(() => second.heard.err.includes("1 missing unit in 1 task"));
    rmSync(path("gate"));
    const { code, out } = await second.ended;
    expect([code, figures(out), unitsIn(results)]).toEqual([0, local, upTo(2)]);
    expect(readFileSync(join(batches, "batch-1-1.log"), "utf8")).toContain("CANCELLED");
    expect(readdirSync(cwd)).toEqual(["tournament-1"]);
  });

  it("a run whose tasks all die is given up, with their log", async () => {
    const cwd = folder("back\\slash %a");
    const broken = ["--sbatch", "export=ALL,NODE_OPTIONS=--no-such-flag", "--tasks", "1", "--resubmit", "1"];
    const { code, err } = await start([...field, "--slurm", ...broken], { cwd, env }).ended;
    expect([code, err.match(/Submitted/g)?.length]).toEqual([1, 2]);
    expect(err).toMatch(/After 2 submissions, the run still lacks 2 of 2 units[\s\S]*--no-such-flag/);
  });

  it("a refusal by sbatch is passed on, and leaves no batch behind", async () => {
    const { code, err } = await start([...field, "--slurm", "--partition", "none"], { cwd: folder("no"), env }).ended;
    expect([code, err]).toEqual([1, expect.stringContaining("invalid partition")]);
    expect(existsSync(path("no/tournament-1/run.jsonl.slurm/batch-1.json"))).toBe(false);
  });
});

describe("one analysis gives identical figures", () => {
  const analysis = [
    "analyse",
    write("race.lud", RACE),
    "--agents",
    "random,mcts:iterations=20",
    "--count",
    "16",
    "--json",
  ];
  const seeded = [...analysis, "--seed", "7"];
  let local: string;
  beforeAll(async () => {
    local = (await call([...seeded, "--threads", "2"])).out;
    expect(JSON.parse(local)).toMatchObject({ seed: 7 });
  }, 120_000);

  it("when it is killed and resumed", async () => {
    const [runs, options] = [folder("runs"), { env: { ...env, ASTRAGAL_CACHE: path(".") } }];
    const first = start([...seeded, "--threads", "1"], options);
    await until(() => readdirSync(runs).some((name) => unitsIn(join(runs, name)).length > 0));
    first.child.kill("SIGKILL");
    await first.ended;
    const { out, err } = await start([...seeded, "--threads", "1"], options).ended;
    expect([out, err, readdirSync(runs)]).toEqual([local, expect.stringContaining("Resuming"), []]);
  });

  it("in shards", async () => {
    for (const i of [1, 2])
      await call([...seeded, "-t", "1", "--shard", `${i}/2`, "--results", path(`parts/${i}.jsonl`)]);
    expect((await call(["merge", path("parts"), "--json"])).out).toBe(local);
  });

  it.skipIf(!hasSlurm)("on Slurm", async () => {
    const cwd = folder(`it's "here"`);
    expect((await start([...seeded, "--slurm", "--tasks", "2"], { cwd, env }).ended).out).toBe(local);
    expect(readdirSync(cwd)).toEqual([expect.stringMatching(/^race-\w{8}\.jsonl$/)]);
  });
});
