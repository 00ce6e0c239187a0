// Builds the portal into dist/web. With --islands or --routes (names parted by commas), only those parts.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, runnerImport } from "vite";

const { values } = parseArgs({ options: { islands: { type: "string" }, routes: { type: "string" } } });
const [islands, routes] = [values.islands, values.routes].map((names) => names?.split(",").filter(Boolean));
const config = await runnerImport(fileURLToPath(new URL("../web/vite.config.ts", import.meta.url)));
const { OUT, clientConfig, embedConfig, serverConfig } = config.module;

// A test runner sets this to "test", which would give Svelte's build for development.
process.env.NODE_ENV = "production";
rmSync(OUT, { recursive: true, force: true });
const client = await build(clientConfig(islands));
if (!islands) await build(embedConfig());
const server = await build(serverConfig(routes));

const chunks = new Map(client.output.filter(({ type }) => type === "chunk").map((chunk) => [chunk.fileName, chunk]));

function island(entry) {
  const needed = new Set([entry]);
  for (const chunk of needed) for (const file of chunk.imports) needed.add(chunks.get(file));
  const [script, ...imports] = [...needed].map(({ fileName }) => fileName);
  const styles = [...needed].reverse().flatMap((chunk) => [...chunk.viteMetadata.importedCss]);
  return { script, imports, styles };
}

const entries = [...chunks.values()].filter(({ isEntry }) => isEntry);
const files = readdirSync(join(OUT, "assets")).map((file) => `assets/${file}`);
const assets = {
  partial: Boolean(islands || routes),
  styles: server.output.map(({ fileName }) => fileName).filter((file) => file.endsWith(".css")),
  islands: Object.fromEntries(entries.map((entry) => [entry.name, island(entry)])),
  // The chunks are named after web/player/worker.ts and src/session/host.ts.
  worker: files.filter((file) => /^assets\/(worker|host)-/.test(file)),
  files,
};
writeFileSync(join(OUT, "assets.json"), `${JSON.stringify(assets, null, 2)}\n`);
