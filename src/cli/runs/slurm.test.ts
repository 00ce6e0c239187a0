import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { NOUGHTS, RACE } from "../../engine/games.test-support.js";
import { PACKAGE_ROOT } from "../../node/files.js";
import { programOnPath } from "../../node/players/programs.js";
import { hasSlurm, scratchCluster } from "../../node/runs/slurm/cluster.test-support.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import { call } from "../terminal.test-support.js";
import { figures, gatedAgent, start, unitsIn, until, upTo } from "./runs.test-support.js";

const { path, write } = scratchFolder();
const { env, slurm, signalController } = scratchCluster();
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

describe.skipIf(!hasSlurm)("when Slurm stands in the way", { timeout: 400_000 }, () => {
  const duel = [
    "tournament",
    game,
    "-a",
    "random,random",
    "-n",
    "1",
    "--seed",
    "7",
    "--json",
    "--slurm",
    "--tasks",
    "1",
  ];
  const queue = () => slurm("squeue", "--noheader", "--format=%F %r");

  /** An environment whose sbatch runs some lines of its own first. */
  function wrapped(name: string, lines: string) {
    chmodSync(write(`${name}/sbatch`, `#!/bin/sh\n${lines}\nexec ${programOnPath("sbatch")} "$@"\n`), 0o755);
    return { ...env, PATH: `${path(name)}:${env.PATH}` };
  }

  it("an array that can never start is cancelled, and a held one is left to be released", async () => {
    const options = { cwd: folder("stuck"), env };
    const never = await start([...duel, "--partition", "other", "--time", "11"], options).ended;
    expect([never.code, queue()]).toEqual([1, ""]);
    expect(never.err).toMatch(/can never start \(Partition(TimeLimit|Config)\)[\s\S]*shorter --time/);

    const held = await start([...duel, "--sbatch=--hold"], options).ended;
    const [id, reason] = queue().split(" ");
    expect([held.code, held.err]).toEqual([1, expect.stringContaining(`Job ${id} is held (${reason})`)]);
    slurm("scontrol", "update", `JobId=${id}`, "Partition=closed");
    slurm("scontrol", "release", id);

    const last = start(duel, options);
    await until(() => last.heard.err.includes(`Job ${id} is waiting to start (PartitionDown)`));
    slurm("scontrol", "update", `JobId=${id}`, "Partition=main");
    const { code, out, err } = await last.ended;
    expect([code, figures(out).matches.length, err.includes("Submitted")]).toEqual([0, 2, false]);
  });

  it("an array whose sbatch timed out is found, under any name, and not submitted again", async () => {
    const SLURM_CONF = write("hasty.conf", `${readFileSync(`${env.SLURM_CONF}`, "utf8")}MessageTimeout=2\n`);
    const options = { cwd: folder("timeout"), env: { ...env, SLURM_CONF } };
    const command = [...duel, "--sbatch=--job-name=timed out"];
    signalController("SIGSTOP");
    onTestFinished(() => signalController("SIGCONT"));
    const first = start(command, options);
    await until(() => first.heard.err.includes("may have accepted"));
    first.child.kill("SIGKILL");
    expect((await first.ended).err).toContain("Socket timed out");
    const second = start(command, options);
    signalController("SIGCONT");
    const { code, out, err } = await second.ended;
    expect([code, figures(out).matches.length, err.includes("Submitted")]).toEqual([0, 2, false]);
    expect(slurm("squeue", "--noheader", "--states=all", "--name=timed out", "--format=%K")).toBe("0");
  });

  it("an array that never turns up is replaced, and does nothing if it comes late", async () => {
    const cwd = folder("lost");
    const once = `[ -e failed ] || { touch failed; echo "sbatch: error: Zero Bytes were transmitted or received" >&2; exit 1; }`;
    const { code, err } = await start(duel, { cwd, env: wrapped("lossy", once) }).ended;
    expect([code, err.match(/Submitted/g)?.length]).toEqual([0, 1]);
    const results = join(cwd, "tournament-1/run.jsonl");
    const task = [join(PACKAGE_ROOT, "dist/node/runs/slurm/task.js"), results, "1"];
    expect(spawnSync(process.execPath, task, { env: { SLURM_ARRAY_TASK_ID: "0" } }).status).toBe(0);
    expect(readdirSync(`${results}.slurm`).filter((name) => name.endsWith(".jsonl"))).toEqual(["batch-2-0.jsonl"]);
  });

  it("more tasks than MaxArraySize or MaxSubmitJobs allow go in several arrays", async () => {
    // MaxSubmitJobs needs an accounting database, so this sbatch refuses in the words of one that has it.
    const refusal = `{ touch full; echo "sbatch: error: AssocMaxSubmitJobLimit" >&2; exit 1; }`;
    const options = {
      cwd: folder("many"),
      env: wrapped("limited", `[ ! -e first ] || [ -e full ] || ${refusal}; touch first`),
    };
    const many = [...duel, "-n", "2", "--tasks", "4", "--resubmit", "0"];
    const { code, out, err } = await start(many, options).ended;
    expect([code, figures(out).matches.length]).toEqual([0, 4]);
    expect(err.match(/\d units? in \d tasks?/g)).toEqual(["2 units in 2 tasks", "2 units in 2 tasks"]);
    expect(existsSync(path("many/tournament-1/run.jsonl.slurm"))).toBe(false);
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
