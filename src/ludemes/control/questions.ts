/** Questions about what could be played, and about what has been. */
import { ir } from "../../ir/index.js";
import {
  activeAfter,
  canMove,
  FLAGS,
  findStalemate,
  LastMove,
  listLegal,
  PassRuns,
  playerBit,
  Repetition,
  repetitionFeature,
  Streams,
  Visited,
  withMoves,
} from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { numberOf, role } from "../roles.js";
import { repetition } from "../rules/meta.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

export const canMoveLudeme = ludeme({
  name: "can Move",
  returns: t.bool,
  doc: "Whether a rule offers any move. The sites of the last move count as visited meanwhile.",
  params: { moves: t.moves },
  examples: [{ lud: "(can Move (move Remove (sites Occupied by:All)))", gives: "false" }],
  lower(g, { moves }) {
    const last = g.use(LastMove);
    return g.use(Visited).during([last.from.get(), last.to.get()], () => canMove(g, moves));
  },
});

/** The feature of a rule that leaves in the state whether a player is out of moves. */
export const WRITES_STALEMATE = "writes stalemate";

export const noMoves = ludeme({
  name: "no Moves",
  returns: t.bool,
  doc: "Whether a player is out of moves. Only for Next is that worked out now; anyone else is out of moves once they have had to pass.",
  params: { who: role },
  features: ({ who }) => [who === "Next" && WRITES_STALEMATE],
  concepts: ["Stalemate"],
  examples: [{ lud: "(no Moves Next)", given: { play: "(forEach Piece (move Remove (from)))" }, gives: "true" }],
  lower(g, { who }) {
    const { turn, rt } = g;
    const isStuck = () =>
      turn.stalemated
        .get()
        .and(playerBit(numberOf(g, who)))
        .ne(0);
    if (who !== "Next") return isStuck();
    const asking = rt.memo(findStalemate, () => rt.module.global("asking for a stalemate"));
    return ir.all(asking.not(), () => {
      const next = turn.player("next");
      ir.when(turn.active.get(), () =>
        turn.as({ mover: next, next: activeAfter(turn, next), prev: g.mover }, () =>
          ir.withValue(asking, 1, () => findStalemate(g)),
        ),
      );
      return isStuck();
    });
  },
});

export const moveSites = (["From", "To"] as const).map((end) =>
  ludeme({
    name: `sites ${end}`,
    returns: t.region,
    doc: `The sites where the moves of a rule ${end === "From" ? "start" : "end"}.`,
    params: { moves: t.moves },
    examples: [
      {
        lud: `(sites ${end} (move (from 0) (to (sites {1 2}))))`,
        given: { start: '(place "Disc1" 0)' },
        gives: end === "From" ? "{0}" : "{1 2}",
      },
    ],
    lower: (g, { moves }) =>
      withMoves(g, moves, (all) =>
        g.regions.build((sites) => all.forEach((move) => sites.add(move.get(end === "From" ? "from" : "to")))),
      ),
  }),
);

export const countLegalMoves = ludeme({
  name: "count LegalMoves",
  returns: t.int,
  doc: "How many legal moves the mover has. A forced pass is one.",
  params: { type: opt(t.siteType) },
  examples: [{ lud: "(count LegalMoves)", gives: "16" }],
  lower(g) {
    const { top } = g.use(Streams);
    return ir.withValue(top, top, () => g.spill(() => listLegal(g.rt).count()));
  },
});

export const allPassed = ludeme({
  name: "all Passed",
  returns: t.bool,
  doc: "Whether every player's latest turn was a pass. A game that asks this is not drawn by passing.",
  params: {},
  features: ["no all-pass draw"],
  examples: [
    {
      lud: "(all Passed)",
      given: { play: "(move Pass)", end: "(if # (result Mover Win))" },
      after: "pass pass",
      shows: "ranking",
      gives: "{2 1}",
    },
  ],
  lower: (g) => ir.all(g.use(PassRuns).allPassed(), () => g.turn.moves.get().ge(g.turn.players)),
});

export const wasPass = ludeme({
  name: "was Pass",
  returns: t.bool,
  doc: "Whether the last move was a pass.",
  params: {},
  examples: [
    { lud: "(was Pass)", given: { play: "(move Pass)", meta: "(passEnd NoEnd)" }, after: "pass", gives: "true" },
  ],
  lower: (g) => g.use(LastMove).flags.get().and(FLAGS.pass),
});

const SHUFFLING = { play: "(move Select (from 0))", start: '(place "Disc1" 0)' };

export const isRepeat = ludeme({
  name: "is Repeat",
  returns: t.bool,
  doc: "Whether the position, or situation, has come up before in the game or in this turn.",
  params: { kind: repetition },
  features: ({ kind }) => [repetitionFeature(kind)],
  examples: [
    {
      lud: "(is Repeat)",
      given: { ...SHUFFLING, end: "(if # (result Mover Loss))" },
      after: "A1 A1",
      shows: "ranking",
      gives: "{1 2}",
    },
  ],
  lower: (g, { kind }) => g.use(Repetition).isRepeat(kind),
});

export const isCycle = ludeme({
  name: "is Cycle",
  returns: t.bool,
  doc: "Whether the same run of positions has come three times in a row. For two players a run is four moves.",
  params: {},
  features: ["cycles"],
  examples: [{ lud: "(is Cycle)", given: SHUFFLING, after: "A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1", gives: "true" }],
  lower: (g) => g.use(Repetition).isCycle(),
});
