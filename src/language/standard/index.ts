import { BOARDS } from "./boards.js";
import { CAPTURES } from "./captures.js";
import { CONDITIONS } from "./conditions.js";
import type { StandardDefine } from "./define.js";
import { ENDINGS } from "./endings.js";
import { HOPS } from "./hops.js";
import { PIECES } from "./pieces.js";
import { STARTS } from "./starts.js";
import { STEPS } from "./steps.js";
import { TRACKS } from "./tracks.js";
import { TURNS } from "./turns.js";
import { VALUES } from "./values.js";

export type { StandardDefine };

export const STANDARD_DEFINES: readonly StandardDefine[] = [
  ...CONDITIONS,
  ...VALUES,
  ...STEPS,
  ...HOPS,
  ...CAPTURES,
  ...TURNS,
  ...ENDINGS,
  ...STARTS,
  ...PIECES,
  ...BOARDS,
  ...TRACKS,
];
