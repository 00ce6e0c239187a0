import { ir } from "../../ir/index.js";
import { ludeme } from "../code.js";
import { eachListedPlayer, eachTeam } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

const rule = t.startRule;
const filling = (lud: string, gives: string, start?: string) => [
  { lud, given: start === undefined ? {} : { start }, shows: "(sites Occupied by:P1)", gives },
];

export const startLoops = [
  ludeme({
    name: "forEach Site",
    returns: rule,
    doc: "Runs a start rule for each site of a region that meets the condition. Both see it as `(site)`.",
    params: { sites: t.region, if: opt(named(t.bool)), rule },
    examples: filling('(forEach Site (sites Bottom) if:(is Odd (site)) (place "Disc1" (site)))', "{1 3}"),
    lower: (g, a) =>
      a
        .sites(g)
        .settled()
        .forEach((site) => {
          const inner = g.with({ site });
          ir.when(a.if?.(inner) ?? true, () => a.rule(inner));
        }),
  }),
  ludeme({
    name: "forEach Value",
    returns: rule,
    doc: "Runs a start rule for each number from `min` to `max`, which it sees as `(value)`.",
    params: { min: named(t.int), max: named(t.int), rule },
    examples: filling('(forEach Value min:1 max:3 (place "Disc1" (* 5 (value))))', "{5 10 15}"),
    lower(g, a) {
      const first = ir.hold(a.min(g));
      ir.range(
        first,
        a
          .max(g)
          .atMost(2 ** 31 - 2)
          .add(1),
        (value) => {
          g.rt.spend();
          a.rule(g.with({ value }));
        },
      );
    },
  }),
  ludeme({
    name: "forEach Player",
    returns: rule,
    doc: "Runs a start rule for each player, whom it sees as `(player)`.",
    params: { rule },
    examples: filling('(forEach Player (place "Disc1" (player)))', "{1 2}"),
    lower: (g, a) => ir.range(1, g.equipment.players + 1, (player) => a.rule(g.with({ player }))),
  }),
  ludeme({
    name: "forEach",
    returns: rule,
    doc: "Runs a start rule for each player of a list, whom it sees as `(player)`.",
    params: { players: t.ints, rule },
    examples: filling('(forEach {2 9} (place "Disc1" (player)))', "{2}"),
    lower: (g, a) => eachListedPlayer(g, a.players, a.rule),
  }),
  ludeme({
    name: "forEach Team",
    returns: rule,
    doc: "Runs a start rule for each team, whose players it sees as `(team)`.",
    params: { rule },
    examples: filling('(forEach Team (place "Disc1" (size Array (team))))', "{2}", "(set Team 1 {P1 P2})"),
    lower: (g, a) => eachTeam(g, a.rule),
  }),
];
