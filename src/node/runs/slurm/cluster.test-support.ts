/** A real Slurm of one machine, which listens on loopback only and keeps everything in a scratch folder. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { hostname, tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, vi } from "vitest";
import { programOnPath } from "../../players/programs.js";

const find = (name: string) => programOnPath(name) ?? programOnPath(`/usr/sbin/${name}`);
const lacking = ["munged", "slurmctld", "slurmd", "sbatch", "squeue", "scancel", "scontrol", "sinfo"].filter(
  (name) => !find(name),
);

export const hasSlurm = lacking.length === 0;

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

function configuration(folder: string, [controllerPort, nodePort]: number[]): string {
  const { username } = userInfo();
  return `ClusterName=test
SlurmctldHost=${hostname().split(".")[0]}(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
SlurmUser=${username}
SlurmdUser=${username}
AuthInfo=socket=${folder}/munge.sock
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/controller.pid
SlurmdPidFile=${folder}/node.pid
SlurmctldLogFile=${folder}/controller.log
SlurmdLogFile=${folder}/node.log
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MpiDefault=none
KillWait=2
MaxArraySize=3
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
PartitionName=main Nodes=ALL Default=YES State=UP
PartitionName=other Nodes=ALL State=UP MaxTime=10
PartitionName=closed Nodes=ALL State=DOWN
`;
}

/** Lasts for one file of tests. Slurm's commands reach it, and no real cluster, when they are given `env`. */
export function scratchCluster() {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(SLURM|SBATCH)_/.test(name)));
  const slurm = (program: string, ...args: string[]) =>
    spawnSync(program, args, { env, encoding: "utf8", timeout: 20_000 }).stdout.trim();
  let controller: ChildProcess | undefined;
  /** A stopped controller still takes connections, and serves them when it goes on. */
  const signalController = (signal: "SIGSTOP" | "SIGCONT") => void controller?.kill(signal);
  if (!hasSlurm) {
    process.stderr.write(`Skipping the tests on a real Slurm: this machine has no ${lacking.join(", ")}.\n`);
    return { env, slurm, signalController };
  }

  const daemons: ChildProcess[] = [];
  let folder: string;
  const launch = (name: string, ...args: string[]) =>
    daemons.unshift(spawn(`${find(name)}`, args, { env, stdio: "ignore" }));
  const logs = () =>
    ["munge", "controller", "node"]
      .map((name) => join(folder, `${name}.log`))
      .map((log) => (existsSync(log) ? readFileSync(log, "utf8").slice(-1500) : ""))
      .join("\n");
  const waitFor = (isReady: () => boolean) =>
    vi.waitFor(
      () => {
        if (!isReady()) throw new Error(`Slurm did not start:\n${logs()}`);
      },
      { timeout: 50_000, interval: 200 },
    );

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "slurm-"));
    env.SLURM_CONF = join(folder, "slurm.conf");
    for (const name of ["state", "spool"]) mkdirSync(join(folder, name));
    writeFileSync(env.SLURM_CONF, configuration(folder, await freePorts(2)));
    writeFileSync(join(folder, "munge.key"), randomBytes(1024), { mode: 0o600 });
    const files = ["key", "pid", "seed", "log"].map((kind) => `--${kind}-file=${folder}/munge.${kind}`);
    launch("munged", "-F", "-f", `--socket=${folder}/munge.sock`, ...files);
    await waitFor(() => existsSync(join(folder, "munge.sock")));
    launch("slurmctld", "-D");
    [controller] = daemons;
    launch("slurmd", "-D", "-N", "localhost");
    await waitFor(() => slurm("sinfo", "--noheader", "--partition=main", "--format=%T") === "idle");
  }, 120_000);

  afterAll(async () => {
    slurm("scancel", `--user=${userInfo().username}`);
    await vi.waitUntil(() => slurm("squeue", "--noheader") === "", { timeout: 20_000 }).catch(() => undefined);
    for (const daemon of daemons) if (daemon.kill("SIGKILL")) await once(daemon, "exit");
    rmSync(folder, { recursive: true, force: true });
  }, 120_000);

  return { env, slurm, signalController };
}
