/** What the index keeps of a game's concepts. It runs in a thread. */
import { conceptsOf } from "../../catalogue/concepts/index.js";
import type { Game } from "../../engine/index.js";
import { bundledTaxonomy } from "./taxonomy.js";

export const compute = (game: Game): string[] => conceptsOf(bundledTaxonomy(), game);
