/** Finding games by words and by facts. Accents and letter case never matter. */
import MiniSearch from "minisearch";
import { type DateRange, overlaps } from "../entries/dates.js";
import { fold } from "../text.js";
import type { Listing } from "./listing.js";

/** As much of a listing as is searched. */
export type Searchable = Omit<Listing, "file" | "bundled" | "summary" | "entries">;

/** A game must meet every filter that is given. */
export interface GameFilter {
  readonly period?: string;
  /** Words of a region or a place: `Europe`, `Western Africa`, `France`. */
  readonly region?: string;
  /** Steps of the category: `sow`, `board/space/line`. */
  readonly category?: string;
  readonly year?: DateRange;
}

const hasWords = (text: string, words: string) => ` ${fold(text)} `.includes(` ${fold(words)} `);

export function filterGames<G extends Searchable>(
  games: readonly G[],
  { period, region, category, year }: GameFilter,
): G[] {
  return games.filter(
    (game) =>
      (period === undefined || game.periods.some((label) => hasWords(label, period))) &&
      (region === undefined || [...game.regions, game.place ?? ""].some((label) => hasWords(label, region))) &&
      (category?.split(/[/,]/) ?? []).every((step) => game.category.some((label) => fold(label) === fold(step))) &&
      (year === undefined || overlaps(game.date ?? {}, year)),
  );
}

const namesOf = ({ name, id, aliases }: Searchable) => [name, id, ...aliases];

/**
 * Best first: by name, by alias, by part of either, then by the words of place, category and description.
 * Only if nothing fits is the query taken for a misspelt name.
 */
export function searchGames<G extends Searchable>(games: readonly G[], query: string): G[] {
  const wanted = fold(query);
  if (!wanted) return query.trim() ? [] : [...games];
  const words = wanted.split(" ");
  const rankOf = (game: G) => {
    const names = namesOf(game).map(fold);
    const tests = [
      () => names[0] === wanted,
      () => names.includes(wanted),
      () => names.some((name) => ` ${name}`.includes(` ${wanted}`)),
      () => names.some((name) => name.replaceAll(" ", "").includes(words.join(""))),
      () => {
        const about = [
          game.place,
          ...game.regions,
          ...game.periods,
          ...game.category,
          ...game.rulesets,
          game.description,
        ];
        const text = ` ${names.join(" ")} ${fold(about.join(" "))}`;
        return words.every((word) => text.includes(` ${word}`));
      },
    ];
    return tests.findIndex((test) => test());
  };
  const ranked = games.map((game) => ({ game, rank: rankOf(game) })).filter(({ rank }) => rank >= 0);
  return ranked.length > 0 ? ranked.sort((a, b) => a.rank - b.rank).map(({ game }) => game) : misspelt(games, wanted);
}

function misspelt<G extends Searchable>(games: readonly G[], query: string): G[] {
  const index = new MiniSearch({ fields: ["names"] });
  index.addAll(games.map((game, id) => ({ id, names: fold(namesOf(game).join(" ")) })));
  return index.search(query, { fuzzy: 0.25, combineWith: "AND" }).map(({ id }) => games[id]);
}
