/** What the portal shows of a game that only compiling can tell. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import type { Problem } from "../../tooling/problems/index.js";
import { type Computation, computeEach } from "../collection/compute.js";
import type { Collection } from "../collection/open.js";
import { allConcepts, conceptsComputation } from "../concepts/collected.js";
import { filesUnder, PACKAGE_ROOT } from "../files.js";
import { compileCollected, readGame } from "../load.js";
import type { Findings, Portrait, ShippedFile } from "./model.js";
import { type Parcel, unstow } from "./parcels.js";
import type { PackedPortrait } from "./portrait-task.js";
import type { Shipment } from "./shipping-task.js";

/** The cache is tied to the code, so that no change to it leaves old pictures or modules behind. */
function versionOf(...folders: readonly string[]): number {
  const hash = createHash("sha256");
  for (const folder of folders)
    for (const file of filesUnder(join(PACKAGE_ROOT, "dist", folder), /\.js$/)) hash.update(readFileSync(file));
  return hash.digest().readUInt32BE();
}

const picturesComputation = (): Computation => ({
  name: "pictures",
  version: versionOf("render"),
  module: "node/site/portrait-task.js",
  seconds: 30,
});

const shippingComputation = (): Computation => ({
  name: "modules",
  version: versionOf("."),
  module: "node/site/shipping-task.js",
  seconds: 60,
});

function shippedFiles(file: string, { options }: Collection, shipment: Shipment | undefined): Findings["shipped"] {
  const packAgain = async (ruleset?: string) => {
    const { packUnder } = await import("./shipping-task.js");
    const { game } = await compileCollected({ file, text: readGame(file), games: options.games });
    return packUnder(game, ruleset);
  };
  const fileOf = (parcel: Parcel): ShippedFile => ({
    digest: parcel.digest,
    content: async () => unstow(parcel) ?? packAgain(parcel.ruleset),
  });
  const parcels = shipment ? [[undefined, shipment.byDefault] as const, ...shipment.rulesets] : [];
  return new Map(parcels.map(([heading, parcel]) => [heading, fileOf(parcel)]));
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
  const computations = [picturesComputation(), conceptsComputation(), shippingComputation()] as const;
  const [pictures, index, shipments] = await computeEach<[PackedPortrait, string[], Shipment]>(
    collection,
    computations,
  );
  // A game that could not be packed has its faults among these, or else is compiled by its page.
  problems.push(...pictures.problems, ...index.problems);
  const findings = new Map<string, Findings>();
  for (const game of collection.games) {
    if (game.file === null) continue;
    const [picture, concepts] = [pictures.values.get(game.file), index.values.get(game.file)];
    findings.set(game.id, {
      portrait: picture && unpacked(picture),
      shipped: shippedFiles(game.file, collection, shipments.values.get(game.file)),
      concepts: concepts ? allConcepts(game, concepts) : [],
      fault: faultOf(game.file, pictures.problems),
    });
  }
  return findings;
}
