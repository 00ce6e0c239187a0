/** Sees a run through Slurm: submits what is due, copies the tasks' records to the results file, and submits again. */
import { randomBytes } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clipped, counted, indent, number } from "../../../render/words/index.js";
import { fileError, InputError } from "../../../tooling/problems/index.js";
import { makeFolder, PACKAGE_ROOT, readBytes, stats, writeAtomically } from "../../files.js";
import { RunFile } from "../file.js";
import type { Ledger } from "../ledger.js";
import { type SlurmSettings, USUAL_RESUBMISSIONS, USUAL_TASKS } from "../settings.js";
import { type Batch, folderOf, readBatch, removeBatches, stemOf, writeBatch } from "./batch.js";
import { clustersOf, largestArray, queuedJobs, type Refusal, submitArray } from "./client.js";
import { pauses, watch } from "./watch.js";

const TASK = join(PACKAGE_ROOT, "dist/node/runs/slurm/task.js");
/** Paths reach it as arguments, so no text of the user's is ever read by a shell. */
const SCRIPT = '#!/bin/sh\nexec "$@"\n';
const NO_ARRAYS = "This cluster takes no job arrays. Submit a job for each --shard I/N, and merge.";
const NO_ROOM =
  "Slurm takes not even one job, and none of yours is queued. Repeat the command later, or give another --account.";

export class Submitter {
  private readonly results: string;
  private readonly folder: string;
  private readonly taskFiles = new Map<string, RunFile>();
  private batches = 0;
  private queued: string | undefined;
  /** What sbatch said of the last array, if that has never been seen in the queue. */
  private doubt: string | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly settings: SlurmSettings,
    private readonly tell: (text: string) => void,
  ) {
    this.results = resolve(ledger.path);
    this.folder = folderOf(this.results);
  }

  async run(signal: AbortSignal): Promise<void> {
    const { ledger, settings } = this;
    // This command's settings may mend what kept an earlier one's array from starting.
    const stuck = await this.catchUp(signal);
    if (stuck) this.tell(stuck.problems[0].message);
    let rounds = this.batches;
    for (let submissions = 0; ; submissions++, rounds++) {
      const due = ledger.unitsWhere((unit) => ledger.isDue(unit));
      if (due.length === 0) break;
      if (submissions > (settings.resubmit ?? USUAL_RESUBMISSIONS)) throw this.givingUp(due.length, submissions);
      await this.runOnce(due, rounds > 0 ? "missing unit" : "unit", signal);
    }
    if (rounds === 1 && ledger.done === ledger.header.units) removeBatches(this.results);
    else if (rounds > 0) this.tell(`Slurm's logs are in ${this.folder}.`);
  }

  /** For one who interrupts the command. */
  farewell(): string {
    return this.queued ? `\nSlurm's job goes on meanwhile. To end it: scancel ${this.queued}` : "";
  }

  /** Waits for each batch that has been noted, by this command or another. Gives the cause if the last was cancelled. */
  private async catchUp(signal: AbortSignal): Promise<InputError | undefined> {
    const { results, tell } = this;
    const read = (ordinal: number) => readBatch(results, ordinal, this.ledger.header.experiment);
    let stuck: InputError | undefined;
    for (let next = read(this.batches + 1); next; next = read(this.batches + 1)) {
      const [batch, ordinal] = [next, ++this.batches];
      // It was taken for lost, and does nothing if it turns up.
      if (batch.id === undefined && read(ordinal + 1)) continue;
      const onAnswer = (id: string | undefined) => {
        if (id && !this.queued) {
          if (batch.id === undefined) writeBatch(results, ordinal, { ...batch, id });
          tell(
            this.doubt ? `Slurm did accept it, as job ${id}.` : `Waiting for job ${id}, which was submitted earlier.`,
          );
          this.doubt = undefined;
        }
        this.queued = id;
        this.collect();
      };
      stuck = await watch(batch, { tell, onAnswer }, signal);
    }
    return stuck;
  }

  /** If the site takes fewer tasks at once, they go in several arrays. Each keeps its share, which `--time` is meant for. */
  private async runOnce(due: readonly number[], noun: string, signal: AbortSignal): Promise<void> {
    let [units, tasks] = [due, Math.min(this.settings.tasks ?? USUAL_TASKS, due.length)];
    while (tasks > 0) {
      const taken = await this.submitWhatFits(units, tasks, noun, signal);
      const stuck = await this.catchUp(signal);
      if (stuck) throw stuck;
      units = units.filter((unit, i) => i % tasks >= taken && this.ledger.isDue(unit));
      tasks = Math.min(tasks - taken, units.length);
    }
  }

  /** Gives the number of tasks that went. Only sbatch knows how many more jobs a user may have, so it is tried by halves. */
  private async submitWhatFits(
    units: readonly number[],
    wanted: number,
    noun: string,
    signal: AbortSignal,
  ): Promise<number> {
    const [cluster, backOff] = [clustersOf(this.settings), pauses()];
    let [tasks, isWaiting, wasIdle] = [wanted, false, false];
    for (;;) {
      signal.throwIfAborted();
      const share = units.filter((_, i) => i % wanted < tasks);
      const rest =
        tasks < wanted ? ` Slurm refused a larger array, so ${counted(wanted - tasks, "task")} will follow.` : "";
      const refusal = await this.submit(
        share,
        tasks,
        `${counted(share.length, noun)} in ${counted(tasks, "task")}.${rest}`,
      );
      if (!refusal) return tasks;
      const { cause, message } = refusal;
      if (cause === "other") throw InputError.of("slurm-failed", message);
      if (tasks > 1) {
        const most = cause === "array-size" ? await largestArray(cluster) : tasks;
        tasks = Math.max(1, most < tasks ? most : Math.ceil(tasks / 2));
        continue;
      }
      if (cause === "array-size") throw InputError.of("slurm-failed", message, { suggestion: NO_ARRAYS });
      // The user's last job may have ended since the refusal, so an empty queue counts only the second time.
      const isIdle = (await queuedJobs(cluster)).length === 0;
      if (isIdle && wasIdle) throw InputError.of("slurm-failed", message, { suggestion: NO_ROOM });
      if (!isIdle && !isWaiting)
        this.tell("Slurm's limit on submitted jobs is reached. Waiting for others of yours to end.");
      [tasks, isWaiting, wasIdle] = [wanted, isWaiting || !isIdle, isIdle];
      await sleep(backOff.next().value, undefined, { signal });
    }
  }

  /** The batch is noted first, and stays unless Slurm has certainly refused it. So no two arrays share their files. */
  private async submit(units: number[], tasks: number, what: string): Promise<Refusal | undefined> {
    const { results, settings, folder } = this;
    const { experiment } = this.ledger.header;
    const [ordinal, name] = [this.batches + 1, `astragal-${randomBytes(4).toString("hex")}`];
    // Another command on the same file has been quicker.
    if (readBatch(results, ordinal, experiment)) return undefined;
    const [script, stem, cluster] = [join(folder, `${name}.sh`), stemOf(results, ordinal), clustersOf(settings)];
    const batch: Batch = { format: "astragal-batch", version: 1, experiment, name, cluster, tasks, units };
    try {
      makeFolder(folder);
    } catch (error) {
      throw fileError("write", folder, error);
    }
    writeAtomically(script, SCRIPT);
    writeBatch(results, ordinal, batch);
    const command = [script, process.execPath, TASK, results, `${ordinal}`];
    const answer = await submitArray({ name, tasks, logStem: stem, command }, settings);
    if ("id" in answer) {
      writeBatch(results, ordinal, { ...batch, ...answer });
      [this.queued, this.doubt] = [answer.id, undefined];
      this.tell(`Submitted job ${answer.id}: ${what} The results go to ${this.ledger.path}.`);
    } else if (answer.cause === "unknown") {
      this.doubt = answer.message;
      this.tell(`${answer.message}
Slurm may have accepted the job all the same. Looking for it.`);
    } else {
      for (const file of [`${stem}.json`, script]) rmSync(file);
      return answer;
    }
    return undefined;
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
    const log = this.filesEnding(".log").find(
      (path) => /^[-.]/.test(path.slice(stem.length)) && path.startsWith(stem) && stats(path)?.size,
    );
    const silence = this.doubt
      ? "The last job never appeared in the queue."
      : `The tasks logged nothing. Every node must see ${this.folder}, Node and Astragal under the same paths.`;
    const evidence = log
      ? `${log} says:\n${indent(indent(clipped(Buffer.from(readBytes(log, 4000)).toString().trim(), 1000)))}\n `
      : silence;
    const lack = `${number(missing)} of ${counted(this.ledger.header.units, "unit")}`;
    return InputError.of("slurm-lost", `After ${counted(submissions, "submission")}, the run still lacks ${lack}.`, {
      file: this.ledger.path,
      suggestion: `${evidence} The same command goes on from here, also with another --time or --mem.`,
    });
  }
}
