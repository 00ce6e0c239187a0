/** What Slurm's reason codes mean for an array that has not started. See JOB REASON CODES in squeue(1). */
import type { QueuedTasks } from "./client.js";

/** The request itself breaks a limit or names what does not exist, each with the flag to look at. */
const IMPOSSIBLE: readonly (readonly [RegExp, string])[] = [
  [/^PartitionTimeLimit$|MaxWallDurationPerJob|Max\w+MinutesPerJob/, "Give a shorter --time or another --partition."],
  [/^MaxMemPerLimit$|(MaxMem(ory)?Per(Job|Node)|^QOSMinMemory)/, "Give another --mem or --partition."],
  [/MaxCpuPer(Job|Node)|^QOSMinCpu/, "Give other --threads or another --partition."],
  [/^(InvalidAccount|AccountNotAllowed)$/, "Give another --account or --partition."],
  // Until the scheduler has looked closer, this stands for any limit of the partition.
  [/^PartitionConfig$/, "Give a shorter --time, fewer --threads, less --mem or another --partition."],
  [
    /^(BadConstraints|DependencyNeverSatisfied|InvalidQOS|QOSNotAllowed|Partition(Min|Max)Nodes)$|^QOSMin|Max\w+Per(Job|Node)/,
    "Change what --sbatch asks for, or give another --partition.",
  ],
];

/** Some holds come as a sentence, such as "launch failed requeued held". */
const HELD = /held|^JobHoldMaxRequeue$|^ReservationDeleted$/i;
const HELD_STATES = /HOLD$|^SPECIAL_EXIT$/;

export type Standstill =
  /** It may start by itself. */
  | { readonly kind: "waiting" | "held"; readonly reason: string }
  | { readonly kind: "impossible"; readonly reason: string; readonly advice: string };

function standstillOfTasks({ state, reason, partitions }: QueuedTasks): Standstill | undefined {
  if (HELD_STATES.test(state)) return { kind: "held", reason: state };
  if (state !== "PENDING" || reason === "None") return undefined;
  if (HELD.test(reason)) return { kind: "held", reason };
  // Of several partitions, the reason speaks of only one.
  const [, advice] = (!partitions.includes(",") && IMPOSSIBLE.find(([codes]) => codes.test(reason))) || [];
  return advice ? { kind: "impossible", reason, advice } : { kind: "waiting", reason };
}

/** Why no task is running. The most hopeful reason counts, so an array is not given up while any task may yet run. */
export function standstillOf(array: readonly QueuedTasks[]): Standstill | undefined {
  const each = array.map(standstillOfTasks);
  if (each.includes(undefined)) return undefined;
  return each.find((one) => one?.kind === "waiting") ?? each.find((one) => one?.kind === "held") ?? each[0];
}
