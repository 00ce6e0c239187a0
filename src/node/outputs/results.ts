/** The rule for outputs, as it bears on a run's results file, which is appended to and not replaced. */
import { rmSync } from "node:fs";
import type { RunFlags } from "../../cli/runs/flags.js";
import { fileError } from "../../tooling/problems.js";
import { realPath, stats } from "../files.js";
import { experimentIn, type Order, placeOf } from "../runs/place.js";
import { checkDistinct, type Permission } from "./overwrite.js";

/** A run refuses a file that holds anything but its own experiment. With `--force`, such a file makes way. */
export function clearResults(order: Order, flags: RunFlags & Permission): void {
  const { path } = placeOf(order, flags);
  checkDistinct([path], flags.inputs);
  const found = stats(path);
  if (!flags.force || !found?.isFile() || found.size === 0 || experimentIn(path, order, flags.seed)) return;
  try {
    rmSync(realPath(path), { force: true });
  } catch (error) {
    throw fileError("write", path, error);
  }
}
