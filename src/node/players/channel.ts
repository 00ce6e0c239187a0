/** Questions to a process and its answers, a line each. Whatever else the process does is a forfeit. */
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Forfeit, type Offence } from "../../analysis/index.js";
import { clipped } from "../../render/words/index.js";
import { startProcess, stopProcess } from "./processes.js";
import { type Notice, type Reply, replySchema } from "./protocol.js";

/** In characters, from one question to the next. */
const MOST_OUTPUT = 1_000_000;
const MOST_UNREAD = 32_000_000;
const LOG_KEPT = 2000;
/** The time that a process has to end by itself, and its pipes to drain. */
const GRACE_MS = 1000;

export const quoted = (text: string): string => JSON.stringify(clipped(text, 80));

function parseReply(line: string): Reply | undefined {
  try {
    return replySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export class Channel {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  private waiting: { resolve(reply: Reply): void; reject(error: Forfeit): void } | undefined;
  private failure: Forfeit | undefined;
  private unfinished = "";
  private log = "";
  private written = 0;

  constructor(file: string, args: readonly string[], onLog?: (text: string) => void) {
    const child = startProcess(file, args);
    this.child = child;
    this.closed = new Promise((resolve) => child.on("close", resolve));
    child.on("error", ({ message }) => this.fail("crash", `It could not be started: ${message}.`));
    child.on("exit", async (code, signal) => {
      stopProcess(child);
      await this.drain();
      this.fail("crash", signal ? `It was ended by ${signal}.` : `It exited with code ${code}.`);
    });
    // A broken pipe shows as an exit or as silence.
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.admits(text) && this.hear(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (!this.admits(text)) return;
      this.log = (this.log + text).slice(-LOG_KEPT);
      onLog?.(text);
    });
  }

  ask(notice: Notice): Promise<Reply> {
    if (this.child.stdin.writableLength > MOST_UNREAD) this.fail("flood", "It asks without reading the answers.");
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting = { resolve, reject };
      this.written = 0;
      this.child.stdin.write(`${JSON.stringify(notice)}\n`);
    });
  }

  /** Every question that `work` asks must be answered within this time in all. */
  async within<T>(seconds: number, awaited: string, work: () => Promise<T>): Promise<T> {
    const reason = `It sent no ${awaited} within ${seconds} s.`;
    const timer = setTimeout(() => this.fail("timeout", reason), Math.min(1000 * seconds, 2 ** 31 - 1));
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }

  /** Stops the process. Only its first offence counts. */
  fail(offence: Offence, reason: string): Forfeit {
    this.failure ??= new Forfeit(offence, reason, offence === "flood" ? undefined : this.log.trim());
    stopProcess(this.child);
    this.waiting?.reject(this.failure);
    this.waiting = undefined;
    return this.failure;
  }

  async close(last?: Notice): Promise<void> {
    const { child } = this;
    child.stdin.end(last && !this.failure ? `${JSON.stringify(last)}\n` : undefined);
    await this.drain();
    stopProcess(child);
    for (const stream of child.stdio) stream?.destroy();
    await this.drain();
  }

  private drain(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      this.closed.then(() => resolve(clearTimeout(timer)));
    });
  }

  private admits(text: string): boolean {
    this.written += text.length;
    if (this.written > MOST_OUTPUT) this.fail("flood", "It wrote more than a million characters for one answer.");
    return !this.failure;
  }

  private hear(text: string): void {
    const lines = (this.unfinished + text).split("\n");
    this.unfinished = lines.pop() ?? "";
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      const [reply, { waiting }] = [parseReply(line), this];
      if (!reply || !waiting) {
        this.fail("protocol", `It wrote ${quoted(line)}${reply ? " unasked" : ", which is not a message"}.`);
        return;
      }
      this.waiting = undefined;
      waiting.resolve(reply);
    }
  }
}
