/** The actions that change what players have, say and are. A number that is no player's changes nothing. */
import { type Int, ir } from "../../ir/index.js";
import { Accounts } from "../state/accounts.js";
import { Standings } from "../state/standings.js";
import { playerBit } from "../state/turn.js";
import { Votes } from "../state/votes.js";
import { action } from "./action.js";

type Setting = { readonly player: Int; readonly value: Int };
type Subject = { readonly subject: string };

const described =
  (kind: string) =>
  ({ player, value }: { readonly player: number; readonly value: number }) => ({ kind, detail: `P${player} ${value}` });

export const setScore = action<Setting>({
  name: "set score",
  apply: (rt, { player, value }) => rt.use(Standings).score.keep().setAt(player, value),
  describe: described("score"),
});

export const addScore = action<Setting>({
  name: "add score",
  apply(rt, { player, value }) {
    const { score } = rt.use(Standings);
    score.setAt(player, score.at(player).add(value));
  },
  describe: described("points"),
});

export const setPlayerValue = action<Setting>({
  name: "set player value",
  apply: (rt, { player, value }) => rt.use(Accounts).value.setAt(player, value),
  describe: described("value"),
});

export const setTeam = action<Setting>({
  name: "set team",
  apply: (rt, { player, value }) => rt.use(Standings).team.setAt(player, value),
  describe: described("team"),
});

/** A bet is no more than this. */
export const setAmount = action<Setting>({
  name: "set amount",
  apply: (rt, { player, value }) => rt.use(Accounts).amount.keep().setAt(player, value),
  describe: ({ value }) => ({ kind: "bet", detail: value }),
});

export const setPot = action<{ readonly value: Int }>({
  name: "set pot",
  apply: (rt, { value }) => rt.use(Accounts).pot.keep().set(value),
  describe: ({ value }) => ({ kind: "pot", detail: value }),
});

export const trigger = action<{ readonly player: Int }>({
  name: "trigger",
  apply: (rt, { player }) => rt.use(Accounts).triggered.update((mask) => mask.or(playerBit(player))),
  describe: ({ player }) => ({ kind: "trigger", detail: `P${player}` }),
});

/** Seats `a` and `b` exchange the sides that they play. */
export const swapSeats = action<{ readonly a: Int; readonly b: Int }>({
  name: "swap",
  apply(rt, { a, b }) {
    const { players } = rt.equipment;
    const { seat } = rt.use(Standings);
    ir.when(a.sub(1).below(players).and(b.sub(1).below(players)), () =>
      ir.range(1, players + 1, (side) => {
        const old = seat.get(side);
        seat.set(old.eq(a).select(b, old.eq(b).select(a, old)), side);
      }),
    );
  },
});

export const propose = action<Subject>({
  name: "propose",
  apply: (rt, { subject }) => rt.use(Votes).propose(subject),
  describe: ({ subject }) => ({ kind: "propose", detail: subject }),
});

export const vote = action<Subject>({
  name: "vote",
  apply: (rt, { subject }) => rt.use(Votes).vote(subject),
  describe: ({ subject }) => ({ kind: "vote", detail: subject }),
});

/** A message for `player`, perhaps `about` another. It is part of its move, and leaves the state as it is. */
export const note = action<{
  readonly player: Int;
  readonly about?: Int;
  readonly text?: string;
  readonly value?: Int;
}>({
  name: "note",
  apply: () => undefined,
  describe: ({ text, value }) => ({ kind: "note", detail: text ?? value }),
});
