/** Slurm's commands. They are started without a shell, and each of the user's texts is one argument. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { InputError } from "../../../tooling/problems/index.js";
import { programOnPath } from "../../players/programs.js";
import type { SlurmSettings } from "../settings.js";

/** `cluster` is set if the job went to another than the local one. */
export interface JobId {
  readonly id: string;
  readonly cluster?: string;
}

export function requireSlurm(): void {
  const lacking = ["sbatch", "squeue", "scancel"].find((name) => !programOnPath(name));
  if (!lacking) return;
  const suggestion = "Run this on a login node of the cluster. For another scheduler, use --shard I/N and merge.";
  throw InputError.of("no-slurm", `--slurm needs ${lacking}, which is not on the PATH.`, { suggestion });
}

interface Reply {
  readonly text: string;
  readonly failure?: string;
  readonly wasKilled?: boolean;
}

async function attempt(program: string, args: readonly string[]): Promise<Reply> {
  // A user's filters for squeue and scancel could hide the job.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(SQUEUE|SCANCEL)_/.test(name)));
  try {
    return { text: (await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 26 })).stdout };
  } catch (error) {
    const { stderr, message, signal } = error as Error & { stderr?: string; signal?: string | null };
    return { text: "", failure: `${program} failed: ${stderr?.trim() || message}`, wasKilled: Boolean(signal) };
  }
}

async function call(program: string, args: readonly string[]): Promise<string> {
  const { text, failure } = await attempt(program, args);
  if (failure) throw InputError.of("slurm-failed", failure);
  return text;
}

const on = (cluster: string | undefined) => (cluster === undefined ? [] : [`--clusters=${cluster}`]);

/** The clusters that sbatch is told to choose among, if not the local one. */
export function clustersOf({ sbatch = [] }: SlurmSettings): string | undefined {
  const named = sbatch.flatMap((option) => /^(?:-M|--clusters?=)(.+)$/.exec(option)?.[1] ?? []);
  return named.at(-1) ?? (process.env.SBATCH_CLUSTERS || process.env.SLURM_CLUSTERS || undefined);
}

/** The most tasks that an array may have, if the controller says. */
export async function largestArray(cluster: string | undefined): Promise<number> {
  const { text } = await attempt("scontrol", [...on(cluster), "show", "config"]);
  return Math.min(
    ...[...text.matchAll(/\b(?:MaxArraySize|max_array_tasks)\s*=\s*(\d+)/g)].map(([, most]) => Number(most)),
  );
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

/** After `unknown`, the controller may have the job all the same. After the others it has not. */
export type Refusal = { readonly cause: "unknown" | "array-size" | "submit-limit" | "other"; readonly message: string };

const CAUSES = [
  [
    "unknown",
    /timed out|Zero Bytes|(send|receive|shutdown) failure|Unexpected message|Insane message|Connection reset/i,
  ],
  ["array-size", /Invalid job array specification/],
  // MaxSubmitJobs or GrpSubmitJobs of an association or a QOS, and the controller's own MaxJobCount.
  ["submit-limit", /(Max|Grp)SubmitJob|Resource temporarily unavailable/],
] as const;

export async function submitArray(
  { name, tasks, logStem, command }: ArrayRequest,
  settings: SlurmSettings,
): Promise<JobId | Refusal> {
  const { partition, time, account, mem, threads, sbatch = [] } = settings;
  const site = Object.entries({ partition, time, account, mem, "cpus-per-task": threads });
  // Of two options with one name, sbatch takes the later.
  const { text, failure, wasKilled } = await attempt("sbatch", [
    `--job-name=${name}`,
    `--output=${logPattern(logStem)}`,
    ...site.flatMap(([option, value]) => (value === undefined ? [] : `--${option}=${value}`)),
    ...sbatch,
    "--open-mode=append",
    "--parsable",
    `--array=0-${tasks - 1}`,
    ...command,
  ]);
  if (failure) {
    const [cause = "other"] = CAUSES.find(([, words]) => words.test(failure)) ?? [];
    return { cause: wasKilled ? "unknown" : cause, message: failure };
  }
  const [, id, cluster] = /^(\d+)(?:;(\S+))?\s*$/m.exec(text) ?? [];
  return id ? { id, cluster } : { cause: "unknown", message: `sbatch gave no job's number, but: ${text.trim()}` };
}

/** A line of squeue: one task that has begun, or all that wait. `id` is the array's. */
export interface QueuedTasks {
  readonly id: string;
  readonly state: string;
  readonly partitions: string;
  readonly reason: string;
  /** The job's name and its script. */
  readonly title: string;
}

/** All the user's jobs, as squeue fails alike for a number that it has forgotten and for a controller that is down. */
export async function queuedJobs(cluster: string | undefined): Promise<QueuedTasks[]> {
  const own = ["--noheader", "--all", `--user=${process.getuid?.()}`];
  const listing = await call("squeue", [...own, "--format=%F|%T|%P|%r|%j %o", ...on(cluster)]);
  const lines = [...listing.matchAll(/^(\d+)\|(\w+)\|(.*?)\|(.*?)\|(.*)$/gm)];
  return lines.map(([, id, state, partitions, reason, title]) => ({ id, state, partitions, reason, title }));
}

/** The tasks that have yet to end. The script bears `name` too, since the user may give the job another. */
export async function findArray({ name, id, cluster }: Partial<JobId> & { name: string }): Promise<QueuedTasks[]> {
  return (await queuedJobs(cluster)).filter((job) => (id === undefined ? job.title.includes(name) : job.id === id));
}

export async function cancelArray({ id, cluster }: JobId): Promise<void> {
  await call("scancel", [...on(cluster), id]);
}
