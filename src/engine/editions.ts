/** Earlier editions of a game's rules, under which a match that was saved before they were mended still opens. */
import { LudError } from "../language/index.js";
import type { Game } from "./game.js";
import { rulesHash, type SavedMatch } from "./saved.js";

/** The first of the editions whose rules have the match's hash. One that lacks the match's options is passed over. */
export async function editionOf<Edition>(
  { rules }: Pick<SavedMatch, "rules">,
  editions: readonly Edition[],
  compile: (edition: Edition) => Promise<Game>,
): Promise<{ readonly edition: Edition; readonly game: Game } | undefined> {
  for (const edition of editions)
    try {
      const game = await compile(edition);
      if (rulesHash(game) === rules) return { edition, game };
    } catch (error) {
      if (!(error instanceof LudError)) throw error;
    }
  return undefined;
}
