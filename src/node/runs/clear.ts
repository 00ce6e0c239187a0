/** The rule for outputs, as it bears on a run's results file, which is appended to and not replaced. */
import { rmSync } from "node:fs";
import { fileError } from "../../tooling/problems/index.js";
import { realPath, stats } from "../files.js";
import { checkDistinct, type Permission } from "../outputs/overwrite.js";
import { experimentIn, type Order, placeOf } from "./place.js";
import type { RunSettings } from "./settings.js";

/** A run refuses a file that holds anything but its own experiment. With `--force`, such a file makes way. */
export function clearResults(order: Order, settings: RunSettings & Permission): void {
  const { path } = placeOf(order, settings);
  checkDistinct([path], settings.inputs);
  const found = stats(path);
  if (!settings.force || !found?.isFile() || found.size === 0 || experimentIn(path, order, settings.seed)) return;
  try {
    rmSync(realPath(path), { force: true });
  } catch (error) {
    throw fileError("write", path, error);
  }
}
