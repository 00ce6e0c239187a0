/** Where and how a job is run. Apart from the seed, none of this changes its figures. */
import type { Shard } from "./format.js";

export interface SlurmSettings {
  readonly threads?: number;
  readonly tasks?: number;
  readonly resubmit?: number;
  readonly partition?: string;
  readonly time?: string;
  readonly account?: string;
  readonly mem?: string;
  readonly sbatch?: readonly string[];
}

export interface RunSettings extends SlurmSettings {
  /** A string is a secret. */
  readonly seed?: number | string;
  readonly results?: string;
  readonly shard?: Shard;
  readonly slurm?: boolean;
}

export const USUAL_TASKS = 16;
export const USUAL_RESUBMISSIONS = 3;

/** Dealt like cards, so that each shard gets its share of the costly units. */
export const shardOf = (unit: number, count: number): number => (unit % count) + 1;
