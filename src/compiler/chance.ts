/** Where in the rules chance has a part. */
import { gameLudeme, startLudeme, type Use } from "../ludemes/index.js";

const drawsInPlay = ({ ludeme, args, children }: Use): boolean =>
  ludeme !== startLudeme && (ludeme.features(args).includes("chance") || children.some(drawsInPlay));

/** Whether all that a game leaves to chance lies within its `(start ...)`. */
export const drawsOnlyAtStart = (uses: readonly Use[]): boolean =>
  !uses.some((use) => use.ludeme === gameLudeme && drawsInPlay(use));
