// Bundles the client, the server and the board into dist, and packs them as astragal.vsix. Run it by `npm run pack:vscode`.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import { build, runnerImport } from "vite";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const checks = { pluginTimings: false };

/** The libraries' licences go with their code. */
const license = (name) => ({ fileName: `${name}-licences.md` });

const forNode = (name, input, output) =>
  build({
    configFile: false,
    root: at("."),
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: "node20",
      outDir: at("dist"),
      emptyOutDir: false,
      license: license(name),
      rolldownOptions: { checks, input, output, external: ["vscode"] },
    },
  });

execFileSync(process.execPath, [at("../../node_modules/typescript/bin/tsc"), "-p", at(".")], { stdio: "inherit" });
process.env.NODE_ENV = "production";
rmSync(at("dist"), { recursive: true, force: true });

await forNode("client", at("src/extension.ts"), { format: "cjs", entryFileNames: "extension.cjs" });

// The server finds its worker and the bundled games from its own place, so it is laid out as the package is.
const names = "server/dist/node/[name].js";
const entries = { server: at("src/server.ts"), "lsp/worker": at("../../src/node/lsp/worker.ts") };
await forNode("server", entries, { entryFileNames: names, chunkFileNames: names });
writeFileSync(at("dist/server/package.json"), '{ "type": "module" }\n');
const copy = (path, filter) => cpSync(at(`../../${path}`), at(`dist/server/${path}`), { recursive: true, filter });
copy("library", (path) => ["", ".lud"].includes(extname(path)));
copy("node_modules/workerpool", (path) => !/workerpool[\\/](dist|types)/.test(path));

const board = (await runnerImport(at("../../web/vite.config.ts"))).module.embedConfig();
Object.assign(board.build, { outDir: at("dist"), license: license("board") });
board.build.rolldownOptions.input = at("../../web/preview/board.svelte.ts");
board.build.rolldownOptions.output.entryFileNames = "board.js";
await build(board);

cpSync(at("../../LICENSE"), at("LICENSE"));
await createVSIX({ cwd: at("."), packagePath: at("astragal.vsix"), dependencies: false, allowMissingRepository: true });
rmSync(at("LICENSE"));
