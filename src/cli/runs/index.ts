/** What a command needs to run a job. See `analysis/runs/job.ts`. */

export type { Output, StoredRun } from "../../node/runs/kinds.js";
export type { Order } from "../../node/runs/place.js";
export { type RunFlags, withRunFlags } from "./flags.js";
export { runJob } from "./run.js";
