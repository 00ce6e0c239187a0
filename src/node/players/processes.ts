/** Starts agents' processes, and sees that neither they nor their children outlive this one. */
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import crossSpawn from "cross-spawn";
import { isBatchFile } from "./programs.js";

const IS_WINDOWS = process.platform === "win32";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const running = new Set<ChildProcess>();

function stopAll(): void {
  for (const child of running) stopProcess(child);
}

/** With the listeners gone, the signal has its usual effect. */
function passOn(signal: NodeJS.Signals): void {
  stopAll();
  process.kill(process.pid, signal);
}

function listen(how: "on" | "off"): void {
  process[how]("exit", stopAll);
  for (const signal of SIGNALS) process[how](signal, passOn);
}

/**
 * The process leads a group of its own, so that all that it starts can be stopped with it. Only a batch file goes
 * through a shell, for which cross-spawn quotes each argument.
 */
export function startProcess(file: string, args: readonly string[]): ChildProcessWithoutNullStreams {
  const start = isBatchFile(file) ? (crossSpawn as typeof spawn) : spawn;
  const child = start(file, args, { detached: !IS_WINDOWS, windowsHide: true });
  if (running.size === 0) listen("on");
  running.add(child);
  return child;
}

export function stopProcess(child: ChildProcess): void {
  if (!running.delete(child)) return;
  if (running.size === 0) listen("off");
  if (child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  } catch {
    // The whole group has ended already.
  }
}
