import { availableParallelism } from "node:os";
import { expect, it } from "vitest";
import { cpuQuota, usableCores } from "./cores.js";

const V2 = "29 23 0:26 / /sys/fs/cgroup ro,nosuid shared:4 - cgroup2 cgroup rw,nsdelegate\n";
const v1 = (root: string) =>
  `31 30 0:27 ${root} /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n` +
  `32 30 0:28 ${root} /sys/fs/cgroup/cpu,cpuacct ro master:11 - cgroup cgroup rw,cpu,cpuacct\n`;
const cfs = (folder: string, quota: number) => ({
  [`cpu,cpuacct${folder}/cpu.cfs_quota_us`]: `${quota}\n`,
  [`cpu,cpuacct${folder}/cpu.cfs_period_us`]: "100000\n",
});

it.each([
  ["v2 in a container", V2, "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["v2 without a limit", V2, "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  [
    "v2 under a tighter parent",
    V2,
    "0::/a/b\n",
    { "a/cpu.max": "100000 50000\n", "a/b/cpu.max": "400000 100000\n" },
    2,
  ],
  ["v1 in a container", v1("/docker/x"), "4:cpuset:/\n3:cpu,cpuacct:/docker/x\n", cfs("", 300000), 3],
  ["v1 with an escaped root", v1("/a\\134x2db"), "3:cpu,cpuacct:/a\\x2db\n", cfs("", 300000), 3],
  ["v1 beside v2", V2 + v1("/"), "3:cpu,cpuacct:/a\n0::/\n", { ...cfs("", -1), ...cfs("/a", 50000) }, 0.5],
  ["v1 without a limit", v1("/"), "3:cpu,cpuacct:/\n", cfs("", -1), Infinity],
  ["another group's mount", v1("/other"), "3:cpu,cpuacct:/a\n", cfs("", 100000), Infinity],
  ["a system without cgroups", "", "", {}, Infinity],
])("reads the quota of %s", (_, mountinfo, cgroup, limits, quota) => {
  const files: Record<string, string | undefined> = { ...limits, mountinfo, cgroup };
  expect(cpuQuota((file) => files[file.replace(/^\/(proc\/self|sys\/fs\/cgroup)\//, "")] ?? "")).toBe(quota);
});

it("uses whole cores, at least one, and no more than there are", () => {
  expect([0.5, 1.9, Infinity].map((quota) => usableCores(quota))).toEqual([1, 1, availableParallelism()]);
});
