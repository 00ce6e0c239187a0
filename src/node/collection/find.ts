import { resolve } from "node:path";
import type { Listing } from "../../catalogue/index.js";
import { fold } from "../../catalogue/index.js";
import { didYouMean } from "../../language/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { stem } from "../files.js";
import type { Collection } from "./open.js";

/** The game that GAME stands for: by file, id, name or alias. Of two of one name, the user's own is taken. */
export function findListing({ games }: Collection, name: string): Listing {
  const wanted = fold(name);
  const ownFirst = games.toSorted((a, b) => Number(!a.file) - Number(!b.file) || Number(a.bundled) - Number(b.bundled));
  const found =
    games.find(({ file }) => file === resolve(name)) ??
    games.find(({ id }) => id === name) ??
    ownFirst.find((game) => [game.name, game.id, stem(game.file ?? game.id)].some((own) => fold(own) === wanted)) ??
    ownFirst.find(({ aliases, entries }) =>
      [...aliases, ...entries.flatMap((entry) => [entry.name, entry.identifiers.dlp ?? []].flat())].some(
        (other) => fold(other) === wanted,
      ),
    );
  if (found) return found;
  const suggestion =
    didYouMean(
      name,
      games.flatMap((game) => [game.id, game.name]),
    ) ?? "The command games lists them.";
  throw InputError.of("not-found", "There is no such file, and no such game in the collection.", {
    file: name,
    suggestion,
  });
}
