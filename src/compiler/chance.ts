/** Where in the rules chance has a part. */
import { declares, gameLudeme, startLudeme, type Use } from "../ludemes/index.js";

const drawsInPlay = (use: Use): boolean =>
  use.ludeme !== startLudeme && (declares(use, "chance") || use.children.some(drawsInPlay));

/** Whether all that a game leaves to chance lies within its `(start ...)`. */
export const drawsOnlyAtStart = (uses: readonly Use[]): boolean =>
  !uses.some((use) => use.ludeme === gameLudeme && drawsInPlay(use));
