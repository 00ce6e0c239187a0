/** What the portal shows of a game that only compiling can tell. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import type { Problem } from "../../tooling/problems.js";
import { type Computation, computeEach } from "../collection/compute.js";
import { allConcepts, conceptsComputation } from "../collection/concepts.js";
import type { Collection } from "../collection/open.js";
import { filesUnder, PACKAGE_ROOT } from "../files.js";
import type { Findings, Portrait } from "./model.js";
import type { PackedPortrait } from "./portrait-task.js";

/** The cache is tied to the renderer's code, so that no change to the art leaves old pictures behind. */
function picturesComputation(): Computation {
  const hash = createHash("sha256");
  for (const file of filesUnder(join(PACKAGE_ROOT, "dist", "render"), /\.js$/)) hash.update(readFileSync(file));
  const version = hash.digest().readUInt32BE();
  return { name: "pictures", version, module: "node/site/portrait-task.js", seconds: 30 };
}

const inflated = (packed: string) => inflateSync(Buffer.from(packed, "base64")).toString();

const unpacked = ({ players, board, thumbnail }: PackedPortrait): Portrait => ({
  players,
  board: () => inflated(board),
  thumbnail: () => inflated(thumbnail),
});

/** Without the file's path, which is no business of the site's readers. A slow or undrawn game may still be playable. */
function faultOf(file: string, problems: readonly Problem[]): string | undefined {
  const isFault = ({ severity, code }: Problem) => severity === "error" && !["too-slow", "internal"].includes(code);
  const found = problems.find((problem) => problem.file === file && isFault(problem));
  return found && `${found.line ? `Line ${found.line}: ` : ""}${found.message}`;
}

/** Faults are added to `problems`. */
export async function findingsOf(collection: Collection, problems: Problem[]): Promise<Map<string, Findings>> {
  const computations = [picturesComputation(), conceptsComputation()] as const;
  const [pictures, index] = await computeEach<[PackedPortrait, string[]]>(collection, computations);
  problems.push(...pictures.problems, ...index.problems);
  const findings = new Map<string, Findings>();
  for (const game of collection.games) {
    if (game.file === null) continue;
    const [picture, concepts] = [pictures.values.get(game.file), index.values.get(game.file)];
    findings.set(game.id, {
      portrait: picture && unpacked(picture),
      concepts: concepts ? allConcepts(game, concepts) : [],
      fault: faultOf(game.file, pictures.problems),
    });
  }
  return findings;
}
