import type { Game } from "../engine/index.js";

const SHAPES = ["Connection", "Group", "Loop", "Territory", "Pattern", "EnclosureCapture"];

/** Whether the rules speak of aims that a search tends to play out. It serves to estimate the cost of an analysis. */
export const isAboutShapes = (game: Game): boolean => game.concepts.some((concept) => SHAPES.includes(concept));
