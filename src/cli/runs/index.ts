/** What a command needs to run a job. See `analysis/runs/job.ts`. */
export { type RunFlags, withRunFlags } from "./flags.js";
export type { Output, StoredRun } from "./kinds.js";
export type { Order } from "./place.js";
export { runJob } from "./run.js";
