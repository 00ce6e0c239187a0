/** Slurm's commands. They are started without a shell, and each of the user's texts is one argument. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { programOnPath } from "../../players/programs.js";
import { InputError } from "../../problems.js";
import type { SiteFlags } from "../flags.js";

/** `cluster` is set if the job went to another than the local one. */
export interface JobId {
  readonly id: string;
  readonly cluster?: string;
}

export function requireSlurm(): void {
  const lacking = ["sbatch", "squeue"].find((name) => !programOnPath(name));
  if (!lacking) return;
  const suggestion = "Run this on a login node of the cluster. For another scheduler, use --shard I/N and merge.";
  throw InputError.of("no-slurm", `--slurm needs ${lacking}, which is not on the PATH.`, { suggestion });
}

async function call(program: string, args: readonly string[]): Promise<string> {
  // A user's filters for squeue could hide the job.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("SQUEUE_")));
  try {
    return (await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw InputError.of("slurm-failed", `${program} failed: ${stderr?.trim() || message}`);
  }
}

/**
 * Slurm reads `%` in a log's path as a pattern, unless the path has a backslash. Then it reads no pattern at all and
 * drops single backslashes, so the tasks share one log.
 */
export const logPattern = (stem: string): string =>
  stem.includes("\\") ? `${stem.replaceAll("\\", "\\\\")}.log` : `${stem.replaceAll("%", "%%")}-%a.log`;

export interface ArrayRequest {
  readonly name: string;
  readonly tasks: number;
  /** An absolute path, to which the task's number and `.log` are added. */
  readonly logStem: string;
  /** The script and its arguments. */
  readonly command: readonly string[];
}

export async function submitArray({ name, tasks, logStem, command }: ArrayRequest, flags: SiteFlags): Promise<JobId> {
  const { partition, time, account, mem, threads, sbatch = [] } = flags;
  const site = Object.entries({ partition, time, account, mem, "cpus-per-task": threads });
  // Of two options with one name, sbatch takes the later.
  const answer = await call("sbatch", [
    `--job-name=${name}`,
    `--output=${logPattern(logStem)}`,
    ...site.flatMap(([option, value]) => (value === undefined ? [] : `--${option}=${value}`)),
    ...sbatch,
    "--open-mode=append",
    "--parsable",
    `--array=0-${tasks - 1}`,
    ...command,
  ]);
  const [, id, cluster] = /^(\d+)(?:;(\S+))?\s*$/m.exec(answer) ?? [];
  if (!id) throw InputError.of("slurm-failed", `sbatch gave no job's number, but: ${answer.trim()}`);
  return { id, cluster };
}

/**
 * The array's number, if any of its tasks has yet to end. It is sought among all the user's jobs, as squeue fails alike
 * for a number that it has forgotten and for a controller that is down.
 */
export async function findArray({ name, id, cluster }: Partial<JobId> & { name: string }): Promise<string | undefined> {
  const where = cluster === undefined ? [] : [`--clusters=${cluster}`];
  const listing = await call("squeue", [
    "--noheader",
    "--all",
    `--user=${process.getuid?.()}`,
    "--format=%F %j",
    ...where,
  ]);
  const jobs = listing.split("\n").map((line) => line.trim().split(" "));
  return jobs.find((job) => (id === undefined ? job[1] === name : job[0] === id))?.[0];
}
