/** How many threads can run at once. Node 20 counts the cores that a process may use, but not its CPU quota. */
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

type Read = (file: string) => string;

function readIfThere(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** The folders of this process's cgroup and of its visible ancestors, in the unified hierarchy and in that of `cpu`. */
function* cgroupFolders(read: Read): Generator<string> {
  const groups = [...read("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(.*)$/gm)];
  const mounts = read("/proc/self/mountinfo").matchAll(/^(?:\S+ ){3}(\S+) (\S+) .* - (cgroup2?) \S+ (\S+)$/gm);
  for (const [, root, mountPoint, type, options] of mounts) {
    if (type === "cgroup" && !options.split(",").includes("cpu")) continue;
    const group = groups.find(([, controllers]) => controllers.split(",").includes(type === "cgroup" ? "cpu" : ""));
    if (!group) continue;
    // A container may have only its own part of the hierarchy mounted. The kernel escapes that path in octal.
    const top = root.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8)));
    const steps = posix.relative(top, group[2]).split("/").filter(Boolean);
    if (steps[0] === "..") continue;
    for (let depth = 0; depth <= steps.length; depth++) yield posix.join(mountPoint, ...steps.slice(0, depth));
  }
}

/** The tightest limit of cgroup v1 or v2, in CPUs. It is infinite if there is none. */
export function cpuQuota(read: Read = readIfThere): number {
  const quotas = [...cgroupFolders(read)].map((folder) => {
    const text =
      read(`${folder}/cpu.max`) || `${read(`${folder}/cpu.cfs_quota_us`)} ${read(`${folder}/cpu.cfs_period_us`)}`;
    const [quota, period] = text.trim().split(/\s+/).map(Number);
    return quota / period;
  });
  return Math.min(...quotas.filter((quota) => quota > 0));
}

/** A quota is rounded down, so that agents that go by the clock are not throttled. */
export const usableCores = (quota = cpuQuota()): number =>
  Math.max(1, Math.min(availableParallelism(), Math.floor(quota)));
