// Makes a fresh clone ready to run: installs the dependencies if any is missing, and builds.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const installed = Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
  existsSync(`node_modules/${name}/package.json`),
);
// Installing also builds, through the `prepare` script.
const command = installed ? "npm run --silent build" : "npm ci --include=dev --no-audit --no-fund";
// Standard input is left for the game, and standard output for its reports.
process.exitCode = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
