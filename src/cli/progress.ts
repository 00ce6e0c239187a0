import { SingleBar } from "cli-progress";
import type { OnProgress } from "../node/index.js";
import { harmless } from "../render/words/index.js";
import type { Terminal } from "./terminal.js";

/** Work that ends sooner shows no bar. */
const PATIENCE_MS = 400;
const STEPS = 1000;

/** A progress bar on standard error, if that is a terminal. */
export class Progress {
  private readonly began = performance.now();
  private bar: SingleBar | undefined;

  constructor(private readonly terminal: Terminal) {}

  readonly update: OnProgress = (done, note) => {
    const stream = this.terminal.errors;
    if (!stream.isTTY || performance.now() - this.began < PATIENCE_MS) return;
    const steps = Math.floor(Math.min(done, 1) * STEPS);
    const payload = { note: harmless(note()).slice(0, 44) };
    if (this.bar) {
      this.bar.update(steps, payload);
      return;
    }
    // Wrapping stays as it is, so that an interrupt leaves nothing to restore.
    const format = "{bar} {percentage}%  {note}";
    this.bar = new SingleBar({ stream, format, barsize: 24, clearOnComplete: true, linewrap: true });
    this.bar.start(STEPS, steps, payload);
  };

  /** Takes the bar off the screen until the next update. */
  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

export async function withProgress<T>(terminal: Terminal, work: (progress: Progress) => T | Promise<T>): Promise<T> {
  const progress = new Progress(terminal);
  try {
    return await work(progress);
  } finally {
    progress.clear();
  }
}
