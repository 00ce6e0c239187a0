import { ir } from "../../ir/index.js";
import { didYouMean, Fault } from "../../language/index.js";
import type { MovesCode, NextPhase, Rules } from "../../runtime/index.js";
import { PUZZLE, SIMULTANEOUS, simulation, simultaneous } from "../../runtime/index.js";
import { staticLudeme } from "../declaration.js";
import { withValuePieces } from "../puzzles/values.js";
import { role, roleOrPlayer, whoOf } from "../roles.js";
import { secrecyOf } from "../secrecy/flow.js";
import { equipment, players } from "../setup/types.js";
import { list, named, oneOrMore, opt, words } from "../signature.js";
import { sownTracks } from "../sowing/tracks-sown.js";
import * as t from "../types.js";
import * as part from "./types.js";

const ONE_MOVE = "(play (move Add (to 0))) (end (if True (result Mover Win)))";
const TWO_PHASES = {
  rules:
    '(rules phases:{(phase "One" (play (move Add (to 0))) (nextPhase "Two")) (phase "Two" (play (move Add (to 1))))})',
};

const DRIVERS: Readonly<Record<part.Mode, { features: readonly string[]; adapt(rules: Rules): Rules }>> = {
  Alternating: { features: [], adapt: (rules) => rules },
  Simultaneous: { features: [SIMULTANEOUS, "no all-pass draw"], adapt: simultaneous },
  Simulation: { features: ["no all-pass draw"], adapt: simulation },
};

/** Fewer than two players leave no choice of mode. */
const modeOf = ({ players: { count }, mode }: { players: { count: number }; mode: part.Mode }): part.Mode =>
  count > 1 ? mode : count === 1 ? "Alternating" : "Simulation";

export const gameLudeme = staticLudeme({
  name: "game",
  returns: part.game,
  doc: "A game: its name, who plays it, what it is played with, and its rules.",
  params: { name: t.string, players, mode: opt(part.mode, "Alternating"), equipment, rules: part.rules },
  examples: [
    {
      lud: `(game "One" (players 2) (equipment {(board (square 2)) (piece "Disc" Each)}) (rules ${ONE_MOVE}))`,
      given: { game: "#" },
      shows: "legal",
      gives: "Disc1@A1",
    },
  ],
  features: (args) => DRIVERS[modeOf(args)].features,
  build: (args, use) => ({
    name: args.name,
    mode: modeOf(args),
    rules: { ...DRIVERS[modeOf(args)].adapt(args.rules), secrecy: secrecyOf(use), sownTracks: sownTracks(use) },
    equipment(features) {
      const declared = args.equipment(args.players, features);
      return features.has(PUZZLE) ? withValuePieces(declared, args.rules, features) : declared;
    },
  }),
});

export const modeLudeme = staticLudeme({
  name: "mode",
  returns: part.mode,
  doc: "Whether players move in turn or all at once, or the game runs by itself.",
  params: { mode: words("mode", ["Alternating", "Simultaneous", "Simulation"]) },
  examples: [
    { lud: "(mode Alternating)", given: { players: "(players 2) #" }, after: "Disc1@A1", shows: "(mover)", gives: "2" },
  ],
  build: (args) => args.mode,
});

const opening = { meta: opt(part.meta, []), start: opt(part.start, []) };

export const rulesLudeme = staticLudeme({
  name: "rules",
  returns: part.rules,
  doc: "The rules of a game that is played in one way throughout.",
  params: { ...opening, play: part.play, end: part.end },
  examples: [
    { lud: `(rules ${ONE_MOVE})`, given: { rules: "#" }, after: "Disc1@A1", shows: "ranking", gives: "{1 2}" },
  ],
  build: ({ play, ...rest }) => ({ ...rest, phases: [{ name: "", opensFor: () => true, play, next: [] }] }),
});

export const phasedRules = staticLudeme({
  name: "rules",
  returns: part.rules,
  doc: "The rules of a game in `phases`. The moves of `play` are added to those of every phase.",
  params: { ...opening, play: opt(part.play), phases: named(list(part.phase)), end: opt(part.end) },
  concepts: ["Phases"],
  examples: [{ lud: TWO_PHASES.rules, given: { rules: "#" }, after: "Disc1@A1", shows: "legal", gives: "Disc2@B1" }],
  build({ play, phases, ...rest }) {
    if (phases.length === 0) throw new Fault("no-phases", "the list of phases is empty");
    const joined =
      (own: MovesCode): MovesCode =>
      (g, out) => {
        for (const rule of [own, play]) rule?.(g, out.entering().passedThrough());
      };
    return { ...rest, phases: phases.map((phase) => ({ ...phase, play: play ? joined(phase.play) : phase.play })) };
  },
});

export const startLudeme = staticLudeme({
  name: "start",
  returns: part.start,
  doc: "Sets the game up, one rule after another.",
  params: { rules: oneOrMore(t.startRule) },
  examples: [
    { lud: '(start (place "Disc2" 5))', given: { rules: `(rules # ${ONE_MOVE})` }, shows: "(who at:5)", gives: "2" },
  ],
  build: (args) => args.rules,
});

export const playLudeme = staticLudeme({
  name: "play",
  returns: part.play,
  doc: "The moves that the mover chooses from. With none, the mover must pass.",
  params: { moves: t.moves },
  examples: [
    {
      lud: "(play (move Add (to (sites {0 1}))))",
      given: { rules: "(rules # (end (if False (result Mover Win))))" },
      shows: "legal",
      gives: "Disc1@A1 Disc1@B1",
    },
  ],
  build: (args) => args.moves,
});

export const phaseLudeme = staticLudeme({
  name: "phase",
  returns: part.phase,
  doc: "A stage of the game. Each player begins in the first phase that is theirs or Shared.",
  params: {
    name: t.string,
    owner: opt(role, "Shared"),
    mode: opt(part.mode),
    play: part.play,
    end: opt(part.end),
    next: opt(oneOrMore(part.nextPhase), []),
  },
  examples: [
    {
      lud: '(phase "Second" P2 (play (move Pass)))',
      given: { rules: '(rules phases:{# (phase "First" (play (move Add (to 0))))})' },
      after: "Disc1@A1",
      shows: "legal",
      gives: "pass",
    },
  ],
  build: ({ owner, ...rest }) => ({
    ...rest,
    opensFor: (player) => ["Shared", `P${player}`, `Team${player}`].includes(owner),
  }),
});

export const nextPhaseLudeme = staticLudeme({
  name: "nextPhase",
  returns: part.nextPhase,
  doc: "After any move at which the condition holds, a player, by default each, goes on to the phase named or else the following one.",
  params: { who: opt(roleOrPlayer, whoOf("Shared")), when: opt(t.bool, t.constant(true)), name: opt(t.string) },
  examples: [
    {
      lud: '(nextPhase "Two")',
      given: { rules: TWO_PHASES.rules.replace('(nextPhase "Two")', "#") },
      after: "Disc1@A1",
      shows: "legal",
      gives: "Disc2@B1",
    },
  ],
  build: ({ who, when, name }, use): NextPhase => ({
    who: who.number,
    when,
    span: use.form,
    target(g, player) {
      const names = g.rt.rules.phases.map((phase) => phase.name);
      if (name === undefined)
        return g.turn.phase.at(player.gt(g.turn.players).select(g.mover, player)).add(1).rem(names.length);
      if (!names.includes(name)) {
        g.rt.span = use.form;
        const hint = didYouMean(name, names);
        g.rt.failIf(true, "unknown-phase", `there is no phase "${name}"${hint ? `. ${hint}` : ""}`);
      }
      return ir.int(names.indexOf(name));
    },
  }),
});
