// Keeps the released rules of each bundled game that has been edited: it finds them in git's history, and writes them
// to data/editions. With --release, it also records today's rules as released.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { editionTexts, hashesOf, MANIFEST, readManifest, unresolved } from "../dist/node/editions/released.js";
import { EDITIONS } from "../dist/node/editions/stored.js";
import { gamesUnder, LIBRARY, PACKAGE_ROOT, stem } from "../dist/node/files.js";
import { readGame } from "../dist/node/load.js";

const { values } = parseArgs({ options: { release: { type: "boolean" } } });
const git = (...args) => execFileSync("git", args, { cwd: PACKAGE_ROOT, encoding: "utf8" });
const count = (hashes) => Object.keys(hashes).length;
const manifest = readManifest();

/** The newest first. */
function* history(id) {
  const path = `library/${id}/${id}.lud`;
  for (const commit of git("log", "--format=%H", "--diff-filter=AM", "--", path).match(/\S+/g) ?? [])
    yield git("show", `${commit}:${path}`);
}

function keep(id, text) {
  const folder = join(EDITIONS, id);
  const file = join(folder, `${gamesUnder(folder).length + 1}.lud`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, text, { flag: "wx" });
  console.log(`Kept ${relative(PACKAGE_ROOT, file)}.`);
}

for (const [id, hashes] of Object.entries(manifest.games)) {
  let missing = unresolved(hashes, editionTexts(id));
  if (count(missing) === 0) continue;
  // The text that gives the most is the released one, and not one of the steps that followed it.
  const texts = [...history(id)].map((text) => ({ text, left: count(unresolved(missing, [text])) }));
  for (const { text } of texts.sort((a, b) => a.left - b.left)) {
    const left = unresolved(missing, [text]);
    if (count(left) < count(missing)) keep(id, text);
    missing = left;
  }
  if (count(missing) === 0) continue;
  console.error(`No text of ${id} in git's history gives the hash ${Object.keys(missing)[0]}.`);
  console.error("If a standard define or the expansion has changed, users' own saved matches break too: undo that.");
  process.exitCode = 1;
}

if (values.release) {
  for (const file of gamesUnder(LIBRARY))
    manifest.games[stem(file)] = { ...hashesOf(readGame(file)), ...manifest.games[stem(file)] };
  const lines = JSON.stringify(manifest, null, 2).replace(/\[\n[^\]]*\]/g, (list) => JSON.stringify(JSON.parse(list)));
  writeFileSync(MANIFEST, `${lines}\n`);
}
