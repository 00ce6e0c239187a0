/** The numbers that hosts depend on. `docs/standalone.md` describes them; a change of meaning needs a new version. */

import { UNSEEN } from "../../manifest/index.js";

export const VERSION = 1;

/** What a function gives when it refuses. It has then changed nothing. */
export const REFUSAL = { noPosition: -1, badArgument: -2, badState: -3, tooLarge: -4 } as const;

/** What `error` gives after a trap. */
export const TRAP = { none: 0, repeat: 1, noMemory: 2, rules: 3 } as const;

export const BUFFER_BYTES = 8 << 20;
export const HIDDEN = UNSEEN;
/** Stands for a site or a piece that a move does not have. */
export const ABSENT = -1;

/** The 32-bit words of a row. */
export const MOVE_ROW = ["kind", "from", "to", "piece", "value"] as const;
/** What `describe` adds to a move's row. `dice` is a mask, and `mark` is the move's `value`. */
export const MOVE_DETAILS = [
  "track",
  "dice",
  "pips",
  "count",
  "level",
  "toLevel",
  "state",
  "rotation",
  "mark",
  "copy",
] as const;
export const SIGHT_ROW = ["site", "piece", "owner", "count", "state", "rotation", "value"] as const;

/** These have the same numbers in every game. */
export const KINDS = ["other", "move", "add", "promote", "remove", "select", "pass", "swap"] as const;
