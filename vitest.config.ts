import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { usableCores } from "./src/node/cores.js";
import { skippedReporter } from "./web/testing/skipped.js";

// No test measures time. The long limits only stop a hang, and spare a busy machine.
export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "web/**/*.test.ts"],
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // By default one core is left idle, which halves a machine of two.
    maxWorkers: usableCores(),
    env: { ASTRAGAL_CACHE: join(tmpdir(), "astragal-test-cache") },
    globalSetup: "web/testing/setup.ts",
    experimental: { fsModuleCache: true },
    reporters: ["default", skippedReporter],
  },
});
