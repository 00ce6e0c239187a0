import { setImmediate as tick } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { schedule, withWorkers } from "./scheduler.js";

describe("the scheduler", () => {
  it("gives each task to the first worker that is free", async () => {
    const done = [];
    await schedule(["slow", "quick"], [1, 2, 3, 4], async (task, worker) => {
      if (worker === "slow") await tick();
      done.push(`${worker} ${task}`);
    });
    expect(done).toEqual(["quick 2", "quick 3", "quick 4", "slow 1"]);
  });

  it("draws no task after an error", async () => {
    const begun = [];
    const work = async (task) => {
      begun.push(task);
      if (task === 2) throw new Error("broken");
      await tick();
    };
    await expect(schedule(["a", "b"], [1, 2, 3, 4], work)).rejects.toThrow("broken");
    await tick();
    expect(begun).toEqual([1, 2]);
  });

  it("readies a new worker after a call that fails, and none after the end", async () => {
    let starts = 0;
    const spec = { module: "node/runs/worker.js", type: "thread", prepare: async () => starts++ } as const;
    const closed = await withWorkers(spec, 1, async ([worker]) => {
      for (const _ of [1, 2]) await expect(worker.call("open", ['{"kind":"none"}'])).rejects.toThrow("no kind of run");
      return worker;
    });
    await expect(closed.call("run", [0])).rejects.toThrow("closed");
    expect(starts).toBe(2);
  });
});
