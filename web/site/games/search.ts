/** The search of the list of games, which runs in the browser. */
import { filterGames, type Searchable, searchGames } from "../../../src/catalogue/index.js";

/** One game of the index that the list fetches. */
export interface Indexed extends Searchable {
  readonly playable: boolean;
  readonly concepts: readonly string[];
}

const yearOf = ({ date }: Indexed) => date?.from ?? date?.to ?? Number.MAX_SAFE_INTEGER;

/** `query` holds the fields of the list's form. */
export function matching(games: readonly Indexed[], query: URLSearchParams): Indexed[] {
  const [category, region, period, concept] = ["category", "region", "period", "concept"].map(
    (name) => query.get(name) || undefined,
  );
  const kept = filterGames(games, { category, region, period }).filter(
    (game) => (!concept || game.concepts.includes(concept)) && (!query.get("playable") || game.playable),
  );
  const found = searchGames(kept, query.get("q") ?? "");
  return query.get("order") === "age" ? found.sort((a, b) => yearOf(a) - yearOf(b)) : found;
}
