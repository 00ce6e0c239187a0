/** What the index keeps of a game's concepts. It runs in a thread. */
import type { Game } from "../../engine/game.js";

export const compute = (game: Game): Record<string, number> =>
  Object.fromEntries(game.concepts.map((concept) => [concept, 1]));
