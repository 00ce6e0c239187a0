/** What players say to each other, and what the rules tell them. */
import { type Expr, ir } from "../../ir/index.js";
import { note, propose, Votes, vote } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { graph } from "../graph/types.js";
import { choiceLudeme } from "../moves.js";
import { roleOrInt, roleOrPlayer, whoOf } from "../roles.js";
import { anyOf, either, named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";

const PROPOSED = '(is Proposed "Draw")';
const DECIDED = '(is Decided "Draw")';

const STATEMENTS = [
  {
    name: "propose",
    choice: "move Propose",
    say: propose,
    doc: "One move for each text, which proposes it. Proposals stand until a vote is complete.",
    sample: { shows: PROPOSED, gives: "true" },
  },
  {
    name: "vote",
    choice: "move Vote",
    say: vote,
    doc: "One move for each text, which votes for it. Once there are as many votes as players, a text with more than half of them is decided.",
    sample: { given: { players: "(players 1)" }, shows: DECIDED, gives: "true" },
  },
];

export const statements = STATEMENTS.flatMap(({ name, choice, say, doc, sample }) =>
  choiceLudeme({
    name,
    doc,
    params: { subjects: oneOrMore(t.string) },
    concepts: ["Voting"],
    examples: [{ lud: `(${name} "Draw")`, ...sample }],
    choice: {
      name: choice,
      examples: [{ lud: `(${choice} {"Draw" "No"})`, given: { play: "#" }, shows: "(count LegalMoves)", gives: "2" }],
    },
    lower(_, { subjects }, out) {
      for (const subject of subjects) out.add({}, (move) => move.main(say({ subject })));
    },
  }),
);

export const isProposed = ludeme({
  name: "is Proposed",
  returns: t.bool,
  doc: "Whether a text has been proposed since the last vote was complete.",
  params: { subject: t.string },
  examples: [{ lud: PROPOSED, given: { play: '(move Pass (then (propose "Draw")))' }, after: "pass", gives: "true" }],
  lower: (g, { subject }) => g.use(Votes).isProposed(subject),
});

export const isDecided = ludeme({
  name: "is Decided",
  returns: t.bool,
  doc: "Whether the last move completed a vote in favour of a text.",
  params: { subject: t.string },
  examples: [
    {
      lud: DECIDED,
      given: { meta: "(passEnd NoEnd)", play: '(move Pass (then (vote "Draw")))' },
      after: "pass pass",
      gives: "true",
    },
  ],
  lower: (g, { subject }) => g.use(Votes).isDecided(subject),
});

export const sendNote = ludeme({
  name: "note",
  returns: t.moves,
  doc: "A message for the player `to`, by default one for each player. A screen shows it after the name of `player`, if one is given. It changes nothing in the game.",
  params: {
    player: opt(named(roleOrInt)),
    message: either({
      text: t.string,
      number: t.int,
      other: anyOf(t.ints, t.float, t.bool, t.region, t.range, t.direction, graph),
    }),
    to: opt(named(roleOrPlayer), whoOf("All")),
  },
  examples: [
    {
      lud: '(note "Check" to:Next)',
      shows: "(mover)",
      gives: "2",
    },
  ],
  lower(g, { player: subject, message: { text, number }, to }, out) {
    const { players } = g.equipment;
    const value = number && ir.hold(number(g));
    const about = subject && ir.hold(subject.number(g));
    const tell = (player: Expr) => out.add({}, (move) => move.act(note({ player, about, text, value })));
    // A message is never what gives a player a move.
    if (out.search) return;
    if (to.role === "All") ir.range(1, players + 1, tell);
    else {
      const player = ir.hold(to.number(g));
      ir.when(player.sub(1).below(players), () => tell(player));
    }
  },
});
