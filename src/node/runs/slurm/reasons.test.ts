import { expect, it } from "vitest";
import { standstillOf } from "./reasons.js";

it.each([
  [["PENDING|QOSMaxWallDurationPerJobLimit"], "impossible"],
  [["PENDING|DependencyNeverSatisfied"], "impossible"],
  [["PENDING|PartitionTimeLimit|short,long"], "waiting"],
  [["PENDING|QOSMaxJobsPerUserLimit"], "waiting"],
  [["PENDING|AssocGrpCpuLimit"], "waiting"],
  [["PENDING|launch failed requeued held"], "held"],
  [["SPECIAL_EXIT|None"], "held"],
  [["PENDING|JobHeldUser", "PENDING|Priority"], "waiting"],
  [["PENDING|JobHeldUser", "RUNNING|None"], undefined],
])("takes an array of %j as %s", (lines, kind) => {
  const array = lines.map((line) => line.split("|"));
  const tasks = array.map(([state, reason, partitions = "main"]) => ({
    id: "1",
    state,
    reason,
    partitions,
    title: "",
  }));
  expect(standstillOf(tasks)?.kind).toBe(kind);
});
