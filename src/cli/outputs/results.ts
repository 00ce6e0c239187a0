/** The rule for outputs, as it bears on a run's results file, which is appended to and not replaced. */
import { rmSync } from "node:fs";
import { realPath, stats } from "../files.js";
import { fileError } from "../problems.js";
import type { RunFlags } from "../runs/flags.js";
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
