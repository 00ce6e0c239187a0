import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, relative, sep } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { usableCores } from "./src/node/cores.js";
import { filesUnder, PACKAGE_ROOT } from "./src/node/files.js";
import { skippedReporter } from "./web/testing/skipped.js";

const ALL = ["src/**/*.test.ts", "web/**/*.test.ts"];

/** `npm run test:slow`: long runs and matches, a real Slurm, all that needs a built site, and the tutorials' commands. */
const SLOW = [
  "src/ai/competence.test.ts",
  "src/analysis/findings/verdict.test.ts",
  "src/catalogue/import/bundled.test.ts",
  "src/cli/analysis/{analysis,studies-agents}.test.ts",
  "src/cli/reconstruct/reconstruct.test.ts",
  "src/cli/runs/{runs,slurm}.test.ts",
  "src/cli/tournament/tournament.test.ts",
  "src/engine/mutation.test.ts",
  "src/server/{community,processes}.test.ts",
  "src/session/review.test.ts",
  "web/player/{cards,firefox,games,habits,playing}.test.ts",
  "web/community/community.test.ts",
  "web/player/keeping/{keeping,released}.test.ts",
  "web/site/{offline,whole}.test.ts",
  "web/site/contribute/contribute.test.ts",
  "web/site/downloads/downloads.test.ts",
  "web/site/games/{collection,search}.test.ts",
  "web/site/map/map.test.ts",
  "web/site/pages/tutorials/tutorials.test.ts",
  "web/site/tournaments/tournaments.test.ts",
  "web/studio/{asking,reconstruct,studio}.test.ts",
];

/** A mock misses the modules that are loaded already, and would stay in those that it reached. */
const MOCKING = ["src", "web"]
  .flatMap((folder) => filesUnder(join(PACKAGE_ROOT, folder), /\.test\.ts$/))
  .filter((file) => readFileSync(file, "utf8").includes("vi.mock("))
  .map((file) => relative(PACKAGE_ROOT, file).replaceAll(sep, "/"));

const [SOURCE, BUILT] = ["src", "dist"].map((folder) => normalizePath(join(PACKAGE_ROOT, folder, "/")));

/**
 * Has Node itself load the product from `dist`. Vite reads each imported name through getters, one for each index that
 * passes it on, which makes the compiler slow.
 */
const fromBuild: Plugin = {
  name: "from-build",
  enforce: "pre",
  resolveId(id, importer) {
    if (!importer || !id.startsWith(".")) return undefined;
    const path = posix.join(posix.dirname(importer), id);
    return path.startsWith(SOURCE) && !path.includes(".test") ? BUILT + path.slice(SOURCE.length) : undefined;
  },
};

/** These scripts of npm have just built. Run in any other way, a test sees the source as it is. */
const plugins = ["test", "test:slow"].includes(process.env.npm_lifecycle_event ?? "") ? [fromBuild] : [];

// No test measures time. The long limits only stop a hang, and spare a busy machine.
export default defineConfig({
  test: {
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // By default one core is left idle, which halves a machine of two.
    maxWorkers: usableCores(),
    // Files share a process, so the compiler is loaded, and optimised by V8, once for each core and not for each file.
    isolate: false,
    env: {
      ASTRAGAL_CACHE: join(tmpdir(), "astragal-test-cache"),
      ASTRAGAL_DATA: join(tmpdir(), "astragal-test-data"),
      DATABASE_URL: "",
      SMTP_URL: "",
    },
    globalSetup: "web/testing/setup.ts",
    setupFiles: "src/node/environment.test-support.ts",
    experimental: { fsModuleCache: true, fsModuleCachePath: join(PACKAGE_ROOT, ".cache") },
    // The compiler makes many short-lived objects, which a larger nursery seldom has to copy.
    execArgv: ["--max-semi-space-size=64", "--min-semi-space-size=64"],
    server: { deps: { external: [/\/dist\//] } },
    reporters: ["default", skippedReporter],
    projects: [
      { extends: true, plugins, test: { name: "quick", include: ALL, exclude: [...SLOW, ...MOCKING] } },
      { extends: true, test: { name: "mocking", include: MOCKING, exclude: SLOW, isolate: true } },
      { extends: true, plugins, test: { name: "slow", include: SLOW } },
    ],
  },
});
