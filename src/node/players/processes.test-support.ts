import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, an orphan that has ended may stay listed for good.
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export const expectEnded = (pids: readonly number[]): Promise<void> =>
  expect.poll(() => pids.filter(isRunning), { timeout: 30_000 }).toEqual([]);
