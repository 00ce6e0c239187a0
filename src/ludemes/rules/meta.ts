import { type Expr, ir } from "../../ir/index.js";
import type { MoveRecord, Scope } from "../../runtime/index.js";
import {
  overridable,
  playerBit,
  playMove,
  Ranks,
  REPETITIONS,
  Repetition,
  type RepetitionKind,
  repetitionFeature,
  runAsLast,
  trial,
} from "../../runtime/index.js";
import { staticLudeme } from "../declaration.js";
import { oneOrMore, opt, words } from "../signature.js";
import * as part from "./types.js";

export const repetition = opt(words("repetition", REPETITIONS), "Positional");

export const metaLudeme = staticLudeme({
  name: "meta",
  returns: part.meta,
  doc: "Rules that apply to all moves, whatever the phase.",
  params: { rules: oneOrMore(part.metaRule) },
  examples: [
    {
      lud: "(meta (swap))",
      given: { rules: "(rules # (play (move Add (to 0))) (end (if False (result Mover Win))))" },
      after: "Disc1@A1",
      shows: "legal",
      gives: "Disc2@A1 swap",
    },
  ],
  build: ({ rules }, { children }) => rules.map((rule, i) => ({ ...rule, span: children[i]?.form })),
});

export const swapRule = staticLudeme({
  name: "swap",
  returns: part.metaRule,
  doc: "The pie rule: in place of a first move, the last player may change seats with the one before.",
  params: {},
  concepts: ["SwapRule"],
  examples: [{ lud: "(swap)", given: { meta: "#" }, after: "Disc1@A1 swap", shows: "(mover)", gives: "2" }],
  build: () => ({ swap: true }),
});

/** Whether a move, of the play rule or of any other, leads to a position that has not come up. */
export const leadsToNewPosition = overridable(
  (g: Scope, move: MoveRecord, kind: RepetitionKind, _isOfPlayRule: boolean): Expr =>
    trial(g.rt, () => {
      g.spill(() => runAsLast(g.rt, move));
      return g.use(Repetition).isRepeat(kind).not();
    }),
);

export const noRepeat = staticLudeme({
  name: "no Repeat",
  returns: part.metaRule,
  doc: "Forbids a move that brings back an earlier position, or situation, of the game or of this turn. Phases and named variables are part of neither. A pass is always allowed.",
  params: { kind: repetition },
  features: ({ kind }) => [repetitionFeature(kind)],
  concepts: ["NoRepetition"],
  examples: [
    {
      lud: "(no Repeat)",
      given: {
        meta: "#",
        play: "(or (move Add (to (intersection (sites {0 1}) (sites Empty)))) (move Remove (sites Occupied by:P2)))",
      },
      after: "Disc1@A1 Disc2@B1",
      shows: "legal",
      gives: "pass",
    },
  ],
  build: ({ kind }) => ({
    everywhere: true,
    forbidsRepeats: kind,
    allows: (g, move, isOfPlayRule) => ir.any(move.isPass, () => leadsToNewPosition(g, move, kind, isOfPlayRule)),
  }),
});

export const noSuicide = staticLudeme({
  name: "no Suicide",
  returns: part.metaRule,
  doc: "Forbids a move that loses at once.",
  params: {},
  examples: [
    {
      lud: "(no Suicide)",
      given: { meta: "#", play: "(move Add (to (sites {0 1})))", end: "(if (is Occupied 0) (result Mover Loss))" },
      shows: "legal",
      gives: "Disc1@B1",
    },
  ],
  build: () => ({
    everywhere: true,
    allows(g, move) {
      const own = playerBit(g.mover);
      return trial(g.rt, () => {
        g.spill(() => playMove(g.rt, move));
        return g.use(Ranks).losers.get().and(own).not();
      });
    },
  }),
});

export const passEnd = staticLudeme({
  name: "passEnd",
  returns: part.metaRule,
  doc: "Whether the game is drawn when everyone has passed, as it is by default.",
  params: { outcome: words("pass ending", ["Draw", "NoEnd"]) },
  features: ({ outcome }) => [outcome === "NoEnd" && "no all-pass draw"],
  examples: [
    {
      lud: "(passEnd NoEnd)",
      given: { meta: "#", play: "(move Pass)" },
      after: "pass pass",
      shows: "legal",
      gives: "pass",
    },
  ],
  build: () => ({}),
});
