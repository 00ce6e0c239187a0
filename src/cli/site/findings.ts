/** What the portal shows of a game that only compiling can tell. */
import { allConcepts, indexConcepts } from "../collection/concepts.js";
import type { Collection } from "../collection/open.js";
import type { Problem } from "../problems.js";
import type { Findings } from "./model.js";

/** Faults are added to `problems`. */
export async function findingsOf(collection: Collection, problems: Problem[]): Promise<Map<string, Findings>> {
  const index = await indexConcepts(collection);
  problems.push(...index.problems);
  const findings = new Map<string, Findings>();
  for (const game of collection.games) {
    if (game.file === null) continue;
    const concepts = index.values.get(game.file);
    findings.set(game.id, { concepts: concepts ? allConcepts(game, concepts) : [] });
  }
  return findings;
}
