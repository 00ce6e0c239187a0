/** What the rules note about each player: a value, an amount to bet, and whether an event has befallen them. */
import { ir } from "../../ir/index.js";
import { Accounts, playerBit, setAmount, setPlayerValue, setPot, trigger } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { choiceLudeme, movesLudeme } from "../moves.js";
import { roleOrInt, roleOrPlayer } from "../roles.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

export const playerValue = ludeme({
  name: "value Player",
  returns: t.int,
  doc: "The number that the rules keep for a player, which starts at -1.",
  params: { who: roleOrInt },
  examples: [{ lud: "(value Player P1)", gives: "-1" }],
  lower: (g, { who }) => g.use(Accounts).value.at(who.number(g), -1),
});

export const changePlayerValue = movesLudeme({
  name: "set Value",
  doc: "Sets the number that the rules keep for a player or for Neutral.",
  params: { who: roleOrPlayer, value: t.int },
  concepts: ["PlayerValue"],
  examples: [{ lud: "(set Value Mover 4)", shows: "(value Player P1)", gives: "4" }],
  lower(g, args, out) {
    const player = ir.hold(args.who.number(g));
    const value = ir.hold(args.value(g));
    ir.when(player.below(g.equipment.players + 1), () =>
      out.add({}, (move) => move.act(setPlayerValue({ player, value }))),
    );
  },
});

export const amount = ludeme({
  name: "amount",
  returns: t.int,
  doc: "What a player has to bet with, or has last bet. It is -1 for a number that is no player's.",
  params: { who: roleOrPlayer },
  examples: [{ lud: "(amount P1)", given: { start: "(set Amount P1 9)" }, gives: "9" }],
  lower(g, { who }) {
    const player = ir.hold(who.number(g));
    return player.sub(1).below(g.equipment.players).select(g.use(Accounts).amount.at(player), -1);
  },
});

export const bet = choiceLudeme({
  name: "bet",
  doc: "One move for each number of a range, which becomes a player's amount.",
  params: { who: roleOrPlayer, stakes: t.range },
  maker: (a) => a.who,
  concepts: ["Betting"],
  examples: [{ lud: "(bet P1 (exact 3))", shows: "(amount P1)", gives: "3" }],
  choice: {
    name: "move Bet",
    examples: [{ lud: "(move Bet Mover (range 1 3))", shows: "(count LegalMoves)", given: { play: "#" }, gives: "3" }],
  },
  lower(g, { who, stakes }, out) {
    const player = ir.hold(who.number(g));
    const { min, max } = stakes(g);
    ir.range(min, max.atMost(2 ** 31 - 2).add(1), (value) => {
      g.rt.spend();
      out.add({}, (move) => move.act(setAmount({ player, value }), true));
    });
  },
});

export const pot = ludeme({
  name: "pot",
  returns: t.int,
  doc: "What the pot holds, which starts at 0.",
  params: {},
  examples: [{ lud: "(pot)", gives: "0" }],
  lower: (g) => g.use(Accounts).pot.get(),
});

export const changePot = movesLudeme({
  name: "set Pot",
  doc: "Sets what the pot holds, by default to -1.",
  dropsThen: true,
  params: { value: opt(t.int, t.constant(-1)) },
  concepts: ["Betting"],
  examples: [{ lud: "(set Pot 5)", shows: "(pot)", gives: "5" }],
  lower: (g, { value }, out) => out.add({}, (move) => move.act(setPot({ value: value(g) }))),
});

export const triggerEvent = movesLudeme({
  name: "trigger",
  doc: "Marks a player for the rest of the game. The name of the event is only for the reader: all events are one.",
  dropsThen: true,
  params: { event: t.string, who: roleOrInt },
  concepts: ["Trigger"],
  examples: [{ lud: '(trigger "Trapped" Next)', shows: '(is Triggered "Trapped" P2)', gives: "true" }],
  lower: (g, { who }, out) => out.add({}, (move) => move.act(trigger({ player: who.number(g) }))),
});

export const isTriggered = ludeme({
  name: "is Triggered",
  returns: t.bool,
  doc: "Whether any event, whatever its name, has been triggered for a player who is still in the game.",
  params: { event: t.string, who: roleOrInt },
  examples: [{ lud: '(is Triggered "Trapped" P1)', gives: "false" }],
  lower: (g, { who }) =>
    playerBit(ir.hold(who.number(g)))
      .and(g.use(Accounts).triggered.get())
      .and(g.turn.active.get())
      .ne(0),
});
