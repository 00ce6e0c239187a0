/** A process that runs the units of one job. */

import type { Job, UnitRunner } from "../../analysis/index.js";
import type { PackedGame } from "../../manifest/index.js";
import { answer } from "../workers/worker.js";
import { kindNamed } from "./kinds.js";

let runUnit: UnitRunner<unknown>;

const calls = {
  async open(json: string, packed?: readonly PackedGame[]): Promise<void> {
    const job: Job = JSON.parse(json);
    runUnit = await (await kindNamed(job.kind)).open(job, packed);
  },
  run: async (unit: number): Promise<string> => JSON.stringify((await runUnit(unit)) ?? null),
};

export type UnitCalls = typeof calls;
answer(calls);
