import { existsSync, readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { scratchFolder } from "../../scratch.test-support.js";
import { removeBatches } from "./batch.js";

const { path, write } = scratchFolder();

it("removes the files of a run's batches, and none of the user's", () => {
  for (const run of ["a", "b"])
    for (const name of ["batch-1.json", "batch-1-0.jsonl", "batch-1-0.log", "astragal-0123abcd.sh"])
      write(`${run}.slurm/${name}`, "");
  write("b.slurm/notes.txt", "mine");
  for (const run of ["a", "b"]) removeBatches(path(run));
  expect([existsSync(path("a.slurm")), readdirSync(path("b.slurm"))]).toEqual([false, ["notes.txt"]]);
});
