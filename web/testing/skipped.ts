/** Ends a run by naming the tests that were skipped for want of a browser. */
import type { Reporter } from "vitest/node";

export const skippedReporter: Reporter = {
  async onTestRunEnd(modules) {
    const names = modules
      .filter(({ relativeModuleId }) => relativeModuleId.startsWith("web/"))
      .flatMap((module) => [...module.children.allTests("skipped")])
      .map((test) => `  ${test.module.relativeModuleId} > ${test.fullName}`);
    if (names.length === 0) return;
    // Playwright is slow to load, and most runs skip nothing.
    const { findChromium, NO_CHROMIUM } = await import("../../src/node/bench/chromium.js");
    if (!findChromium()) console.warn(`${NO_CHROMIUM}, so these tests were skipped:\n${names.join("\n")}\n`);
  },
};
