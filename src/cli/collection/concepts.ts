/** The concepts of a collection's games. */
import type { Listing } from "../../catalogue/collection/listing.js";
import { fold } from "../../catalogue/text.js";
import { didYouMean } from "../../language/suggest.js";
import { InputError } from "../problems.js";
import { type Computation, type Computed, computeAll } from "./compute.js";
import type { Collection } from "./open.js";

/** Each concept that a game has, with its strength. */
type Concepts = Readonly<Record<string, number>>;

const CONCEPTS: Computation = { name: "concepts", version: 1, module: "cli/collection/concepts-task.js", seconds: 20 };

export const indexConcepts = (collection: Collection): Promise<Computed<Concepts>> => computeAll(collection, CONCEPTS);

const key = (concept: string) => fold(concept).replaceAll(" ", "");

/** The games that have all the named concepts. */
export function withConcepts(
  games: readonly Listing[],
  { values }: Computed<Concepts>,
  names: readonly string[],
): Listing[] {
  const known = [...new Set([...values.values()].flatMap(Object.keys))];
  const wanted = names.map((name) => {
    const concept = known.find((other) => key(other) === key(name));
    if (concept) return concept;
    throw InputError.of("unknown-concept", `No game has a concept "${name}".`, { suggestion: didYouMean(name, known) });
  });
  return games.filter(({ file }) => wanted.every((concept) => file !== null && values.get(file)?.[concept]));
}
