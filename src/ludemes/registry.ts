/** Every ludeme. A family is a folder whose index exports its declarations, singly or in arrays. */

import * as cards from "./cards/index.js";
import * as clauses from "./clauses/index.js";
import * as control from "./control/index.js";
import type { Ludeme } from "./declaration.js";
import * as dice from "./dice/index.js";
import * as geometry from "./geometry/index.js";
import * as graph from "./graph/index.js";
import * as matches from "./matches/index.js";
import * as math from "./math/index.js";
import * as memory from "./memory/index.js";
import * as movement from "./movement/index.js";
import * as pieces from "./pieces/index.js";
import * as placing from "./placing/index.js";
import * as players from "./players/index.js";
import * as puzzles from "./puzzles/index.js";
import * as rules from "./rules/index.js";
import * as setup from "./setup/index.js";
import * as shapes from "./shapes/index.js";
import * as sight from "./sight/index.js";
import * as sowing from "./sowing/index.js";
import * as start from "./start/index.js";
import * as tracks from "./tracks/index.js";

const FAMILIES: Readonly<Record<string, object>> = {
  clauses,
  graph,
  setup,
  start,
  rules,
  control,
  placing,
  movement,
  sowing,
  dice,
  cards,
  tracks,
  pieces,
  players,
  memory,
  geometry,
  sight,
  shapes,
  math,
  puzzles,
  matches,
};

const isLudeme = (value: unknown): value is Ludeme => (value as Partial<Ludeme> | undefined)?.kind === "ludeme";

/** Where two signatures fit, the earlier family wins, and within one the earlier name of its export. */
export const LUDEME_FAMILIES: Readonly<Record<string, readonly Ludeme[]>> = Object.fromEntries(
  Object.entries(FAMILIES).map(([family, exports]) => [
    family,
    Object.entries(exports)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, value]) => value)
      .filter(isLudeme),
  ]),
);

export const LUDEMES: readonly Ludeme[] = Object.values(LUDEME_FAMILIES).flat();
