// Makes a fresh clone ready to run: installs the dependencies if any is missing, and builds if anything has changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Any build of the portal empties this folder, so a partial one is never taken for the whole. */
const STAMP = "dist/web/.sources";
const FOLDERS = ["src", "web", "scripts", "data", "docs", "examples", "library"];

const within = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
const hash = createHash("sha256");
for (const path of ["package.json", "package-lock.json", "tsconfig.json", ...FOLDERS.flatMap(within)])
  hash.update(`${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}\n`);
const sources = hash.digest("hex");

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const installed = Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
  existsSync(`node_modules/${name}/package.json`),
);
if (installed && existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) process.exit();

// Installing also builds, through the `prepare` script.
const command = installed ? "npm run --silent build" : "npm ci --include=dev --no-audit --no-fund";
// Standard input is left for the command, and standard output for its reports.
process.exitCode = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
if (process.exitCode === 0 && existsSync("dist/web")) writeFileSync(STAMP, sources);
