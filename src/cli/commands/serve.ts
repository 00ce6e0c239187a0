import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { type Command, Option } from "commander";
import type { Collection } from "../../node/collection/index.js";
import { builtAssets, findingsOf, openPortal, type Portal } from "../../node/site/index.js";
import { counted } from "../../render/words/index.js";
import { bug, formatProblem, type Problem } from "../../tooling/problems/index.js";
import { type CollectionFlags, warnOf, withCollection, withCollectionFlags } from "../collection/flags.js";
import { wholeNumber, withExamples } from "../flags.js";
import { withProgress } from "../progress.js";
import { report, say, type Terminal } from "../terminal.js";

interface Flags extends CollectionFlags {
  readonly port?: number;
  readonly json?: boolean;
}

const USUAL_PORTS = Array.from({ length: 20 }, (_, i) => 4600 + i);
/** Until then a request waits for boards and concepts. Later it gets a page without them. */
const PATIENCE_MS = 15_000;

export function addServe(program: Command, terminal: Terminal): void {
  const port = new Option("-p, --port <n>", `0 takes any free one (default: the first from ${USUAL_PORTS[0]} on)`);
  const command = program
    .command("serve")
    .description("serve the portal to this machine's browsers")
    .addOption(port.argParser(wholeNumber(0, 65_535)).env("PORT"));
  withCollectionFlags(command).option("--json", "report the address as JSON");
  withExamples(command, "astragal serve", "astragal serve --games Ludii.jar --catalogue dlp --port 8080");
  command.action((flags: Flags) => serve(flags, terminal));
}

async function serve(flags: Flags, terminal: Terminal): Promise<void> {
  builtAssets();
  // Fastify is slow to load, and `--help` loads every command.
  const { HOST, listen, portalServer } = await import("../../node/site/server.js");
  let portal: Promise<Portal>;
  const server = await portalServer(
    () => portal,
    (error) => say(terminal.errors, formatProblem(bug(error))),
  );
  try {
    const collection = await withCollection(flags, terminal, (opened) => opened);
    await listen(server, flags.port === undefined ? USUAL_PORTS : [flags.port]);
    const { port } = server.address() as AddressInfo;
    const address = { url: `http://${HOST}:${port}/`, port, games: collection.games.length };
    report(terminal, flags, address, ({ url, games }) => `Serving ${counted(games, "game")} at ${url}\nCtrl+C stops.`);

    const complete = completed(collection, terminal);
    const inTime = Promise.race([complete, delay(PATIENCE_MS, undefined, { ref: false })]);
    portal = inTime.then((ready) => ready ?? openPortal(collection));
    await Promise.all([portal, complete]);
    portal = complete;
    await once(server, "close");
  } finally {
    server.close();
  }
}

async function completed(collection: Collection, terminal: Terminal): Promise<Portal> {
  const problems: Problem[] = [];
  const findings = await withProgress(terminal, (progress) => {
    const options = { ...collection.options, onProgress: progress.update };
    return findingsOf({ ...collection, options }, problems);
  });
  // A file that cannot even be read has been warned of already.
  const fresh = problems.filter(({ file }) => !collection.problems.some((known) => known.file === file));
  warnOf(fresh, terminal);
  return openPortal(collection, findings);
}
