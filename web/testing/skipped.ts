/** Ends a run by naming the tests that were skipped for want of a browser. */
import type { Reporter } from "vitest/node";
import { chromiumPath, NO_CHROMIUM } from "./chromium.js";

export const skippedReporter: Reporter = {
  onTestRunEnd(modules) {
    if (chromiumPath) return;
    const names = modules
      .filter(({ relativeModuleId }) => relativeModuleId.startsWith("web/"))
      .flatMap((module) => [...module.children.allTests("skipped")])
      .map((test) => `  ${test.module.relativeModuleId} > ${test.fullName}`);
    if (names.length > 0) console.warn(`${NO_CHROMIUM}, so these tests were skipped:\n${names.join("\n")}\n`);
  },
};
