/** The concepts of one game under chosen options, worked out on the spot. */

import { detect, observe } from "../../catalogue/concepts/index.js";
import type { Listing } from "../../catalogue/index.js";
import type { Choice } from "../../language/index.js";
import { blaming, InputError } from "../../tooling/problems/index.js";
import { openGame, readGame } from "../load.js";
import { allConcepts } from "./collected.js";
import { bundledTaxonomy } from "./taxonomy.js";

/** `games` are the folders and jars in which subgames may lie. */
export function profileOf(listing: Listing, choice: Choice, games?: readonly string[]) {
  const { file, name } = listing;
  if (file === null) throw InputError.of("no-rules", `${name} has an entry, but no rules to take concepts from.`, {});
  return blaming(file, async () => {
    const observations = observe(await openGame({ file, text: readGame(file), games, ...choice }));
    return { concepts: allConcepts(listing, detect(bundledTaxonomy(), observations)), measures: observations.measures };
  });
}
