/** What the index keeps of a game's concepts. It runs in a thread. */
import { conceptsOf } from "../../catalogue/concepts/detect.js";
import { bundledTaxonomy } from "../../catalogue/concepts/taxonomy.node.js";
import type { Game } from "../../engine/game.js";

export const compute = (game: Game): string[] => conceptsOf(bundledTaxonomy(), game);
