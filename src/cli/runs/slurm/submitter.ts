/** Sees a run through Slurm: submits what is due, copies the tasks' records to the results file, and submits again. */
import { randomBytes } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder, PACKAGE_ROOT, readBytes, stats, writeAtomically } from "../../files.js";
import { fileError, InputError } from "../../problems.js";
import { clipped, counted, indent, number } from "../../words.js";
import { RunFile } from "../file.js";
import { type SiteFlags, USUAL_RESUBMISSIONS, USUAL_TASKS } from "../flags.js";
import type { Ledger } from "../ledger.js";
import { type Batch, folderOf, readBatch, stemOf, writeBatch } from "./batch.js";
import { findArray, submitArray } from "./client.js";

const TASK = join(PACKAGE_ROOT, "dist/cli/runs/slurm/task.js");
/** Paths reach it as arguments, so no text of the user's is ever read by a shell. */
const SCRIPT = '#!/bin/sh\nexec "$@"\n';
/** A controller serves the whole site, so it is asked less and less often. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS, SLOWING] = [500, 30_000, 1.15];
/** So many questions in a row may go unanswered while a controller restarts. */
const SILENCES = 20;

export class Submitter {
  private readonly results: string;
  private readonly folder: string;
  private readonly taskFiles = new Map<string, RunFile>();
  private batches = 0;
  private queued: string | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly flags: SiteFlags,
    private readonly tell: (text: string) => void,
  ) {
    this.results = resolve(ledger.path);
    this.folder = folderOf(this.results);
  }

  async run(signal: AbortSignal): Promise<void> {
    const { ledger, flags } = this;
    for (let submissions = 0; ; submissions++) {
      for (let batch = this.nextBatch(); batch; batch = this.nextBatch()) await this.waitFor(batch, signal);
      const due = ledger.unitsWhere((unit) => ledger.isDue(unit));
      if (due.length === 0) break;
      if (submissions > (flags.resubmit ?? USUAL_RESUBMISSIONS)) throw this.givingUp(due.length, submissions);
      signal.throwIfAborted();
      await this.submit(due, signal);
    }
    if (this.batches === 1 && ledger.done === ledger.header.units)
      rmSync(this.folder, { recursive: true, force: true });
    else if (this.batches > 0) this.tell(`Slurm's logs are in ${this.folder}.`);
  }

  /** For one who interrupts the command. */
  farewell(): string {
    return this.queued ? `\nSlurm's job goes on meanwhile. To end it: scancel ${this.queued}` : "";
  }

  /** Those of an earlier, killed command come first. */
  private nextBatch(): Batch | undefined {
    const batch = readBatch(this.results, this.batches + 1, this.ledger.header.experiment);
    if (batch) this.batches++;
    return batch;
  }

  private async submit(units: number[], signal: AbortSignal): Promise<void> {
    const { results, flags, folder } = this;
    const [ordinal, script] = [this.batches + 1, join(folder, "task.sh")];
    const [name, tasks] = [
      `astragal-${randomBytes(4).toString("hex")}`,
      Math.min(flags.tasks ?? USUAL_TASKS, units.length),
    ];
    const { experiment } = this.ledger.header;
    const batch: Batch = { format: "astragal-batch", version: 1, experiment, name, tasks, units };
    try {
      makeFolder(folder);
    } catch (error) {
      throw fileError("write", folder, error);
    }
    writeAtomically(script, SCRIPT);
    writeBatch(results, ordinal, batch);
    const command = [script, process.execPath, TASK, results, `${ordinal}`];
    const job = await submitArray({ name, tasks, logStem: stemOf(results, ordinal), command }, flags).catch((error) => {
      // After Ctrl-C, sbatch may have died with the job submitted.
      if (!signal.aborted) rmSync(`${stemOf(results, ordinal)}.json`);
      throw error;
    });
    writeBatch(results, ordinal, { ...batch, ...job });
    this.queued = job.id;
    const what = `${counted(units.length, ordinal > 1 ? "missing unit" : "unit")} in ${counted(tasks, "task")}`;
    this.tell(`Submitted job ${job.id}: ${what}. The results go to ${this.ledger.path}.`);
  }

  private async waitFor(batch: Batch, signal: AbortSignal): Promise<void> {
    for (let pause = FIRST_PAUSE_MS, silences = 0; ; pause = Math.min(pause * SLOWING, LONGEST_PAUSE_MS)) {
      try {
        const id = await findArray(batch);
        if (id && !this.queued) this.tell(`Waiting for job ${id}, which was submitted earlier.`);
        [this.queued, silences] = [id, 0];
      } catch (error) {
        if (++silences >= SILENCES) throw error;
      }
      // After the question, so that all that an ended task wrote is seen.
      this.collect();
      if (!this.queued && silences === 0) return;
      await sleep(pause, undefined, { signal });
    }
  }

  private filesEnding(ending: string): string[] {
    const names = stats(this.folder) ? readdirSync(this.folder) : [];
    return names.filter((name) => name.endsWith(ending)).map((name) => join(this.folder, name));
  }

  private collect(): void {
    for (const path of this.filesEnding(".jsonl")) {
      const file = this.taskFiles.get(path) ?? RunFile.toRead(path);
      if (file?.header.experiment !== this.ledger.header.experiment) continue;
      this.taskFiles.set(path, file);
      file.scan((record) => this.ledger.adopt(record));
    }
  }

  private givingUp(missing: number, submissions: number): InputError {
    const stem = stemOf(this.results, this.batches);
    const log = this.filesEnding(".log").find((path) => path.startsWith(stem) && stats(path)?.size);
    const evidence = log
      ? `${log} says:\n${indent(indent(clipped(Buffer.from(readBytes(log, 4000)).toString().trim(), 1000)))}\n `
      : `The tasks logged nothing. Every node must see ${this.folder}, Node and Astragal under the same paths.`;
    const lack = `${number(missing)} of ${counted(this.ledger.header.units, "unit")}`;
    return InputError.of("slurm-lost", `After ${counted(submissions, "submission")}, the run still lacks ${lack}.`, {
      file: this.ledger.path,
      suggestion: `${evidence} The same command goes on from here, also with another --time or --mem.`,
    });
  }
}
