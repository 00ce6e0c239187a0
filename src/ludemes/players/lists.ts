/** Lists of players, in the order of their numbers. */
import { type Expr, ir } from "../../ir/index.js";
import type { BoolCode, Scope } from "../../runtime/index.js";
import { maskList, playerBit, Standings } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { ownersOf, whoOf } from "../roles.js";
import { named, opt, words } from "../signature.js";
import * as t from "../types.js";

const GROUPS = ["All", "NonMover", "Enemy", "Friend", "Ally"] as const;
const TEAMS = Array.from({ length: 16 }, (_, i) => `Team${i + 1}`);
const THREE = { players: "(players 3)", start: "(set Team 1 {P1 P3}) (set Team 2 {P2})" };

function where(g: Scope, mask: Expr, test: BoolCode | undefined): Expr {
  if (!test) return mask;
  const kept = ir.variable(0);
  ir.eachBit(mask, (player) => kept.set(kept.or(test(g.with({ player })).shl(player))));
  return ir.hold(kept);
}

function groupOf(g: Scope, group: (typeof GROUPS)[number], player: Expr): Expr {
  if (group === "All" || group === "NonMover") return ownersOf(g, whoOf(group));
  const standings = g.use(Standings);
  const side = standings.members(standings.teamOf(player));
  if (group === "Friend") return side;
  if (group === "Ally") return side.and(playerBit(player).invert());
  // Where there are teams, the mover is never listed as anyone's enemy.
  return side
    .or(g.rt.has("teams") ? playerBit(g.mover) : 0)
    .invert()
    .and(g.turn.everyone);
}

export const playersInGroup = ludeme({
  name: "players",
  returns: t.ints,
  doc: "The players who stand in some relation to the player `of`, by default the mover, and meet a condition that sees each as `(player)`. All takes in Neutral and Shared, and NonMover takes in Neutral.",
  params: { group: words("group of players", GROUPS), of: opt(named(t.int)), if: opt(named(t.bool)) },
  examples: [
    { lud: "(players Friend)", given: THREE, gives: "{1 3}" },
    { lud: "(players All if:(is Even (player)))", gives: "{0 2}" },
  ],
  lower(g, { group, of, if: test }) {
    const player = ir.hold(of?.(g) ?? g.mover);
    const isPlayer = of === undefined ? ir.int(1) : player.ne(0).and(player.le(g.equipment.players));
    const isTested = group !== "Friend" || g.rt.has("teams");
    return maskList(g.rt, where(g, isPlayer.select(groupOf(g, group, player), 0), isTested ? test : undefined));
  },
});

export const playersInTeam = ludeme({
  name: "players",
  returns: t.ints,
  doc: "The players of a team who meet a condition that sees each as `(player)`. In a game without teams, the player with the team's number.",
  params: { team: words("team", TEAMS), if: opt(named(t.bool)) },
  examples: [{ lud: "(players Team1 if:(> (player) 1))", given: THREE, gives: "{3}" }],
  lower(g, { team, if: test }) {
    const members = g.use(Standings).members(TEAMS.indexOf(team) + 1);
    return maskList(g.rt, where(g, members, g.rt.has("teams") ? test : undefined));
  },
});
