/** The words that name players, and the two things that a rule can make of one: a number or a set. */
import { type Expr, ir } from "../ir/index.js";
import type { IntCode, ListCode, Scope } from "../runtime/index.js";
import { playerBit, Standings } from "../runtime/index.js";
import { anyOf, category, mapped, type Type, words } from "./signature.js";
import * as t from "./types.js";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16] as const;
const NAMED = [
  "Neutral",
  "Shared",
  "All",
  "Each",
  "Mover",
  "Next",
  "Prev",
  "NonMover",
  "Enemy",
  "Friend",
  "Ally",
  "Player",
  "TeamMover",
] as const;

export type Role = (typeof NAMED)[number] | `${"P" | "Team"}${(typeof NUMBERS)[number]}`;
export const role = words<Role>("role", [...NAMED, ...NUMBERS.flatMap((n) => [`P${n}`, `Team${n}`] as const)]);

/** The number that a role has whatever the state, if it has one. */
export function fixedNumber(name: Role, players: number): number | undefined {
  if (name === "Neutral") return 0;
  if (name === "Shared" || name === "All" || name === "Each") return players + 1;
  const digits = /\d+$/.exec(name);
  return digits ? Number(digits[0]) : undefined;
}

/** The number that a role stands for; -1 for one that means several players, such as Enemy. */
export function numberOf(g: Scope, name: Role): Expr {
  if (name === "Mover") return g.mover;
  if (name === "Next") return g.turn.player("next");
  if (name === "Prev") return g.turn.player("prev");
  if (name === "Player") return g.get("player");
  if (name === "TeamMover") return g.rt.has("teams") ? g.use(Standings).team.at(g.mover) : ir.int(-1);
  return ir.int(fixedNumber(name, g.equipment.players) ?? -1);
}

/** One player or several, as the rules name them. */
export interface Who {
  readonly role?: Role;
  readonly number: IntCode;
}

export const whoOf = (name: Role): Who => ({ role: name, number: (g) => numberOf(g, name) });

/** `(player 2)` */
export const player = category<Who>("player", "A player given by number.");
export const byRole: Type<Who> = mapped(role, whoOf);
export const roleOrPlayer: Type<Who> = anyOf(byRole, player);
export const roleOrInt: Type<Who> = anyOf(
  byRole,
  mapped(t.int, (number): Who => ({ number })),
);

/** The owners whose pieces are meant, as a mask. All takes in Neutral and Shared, and NonMover takes in Neutral. */
export function ownersOf(g: Scope, who: Who): Expr {
  const { everyone, players } = g.turn;
  const standings = g.use(Standings);
  const mover = () => playerBit(g.mover);
  const side = () => (g.rt.has("teams") ? standings.members(standings.teamOf(g.mover)) : mover());
  switch (who.role) {
    case "All":
      return ir.int(2 ** (players + 2) - 1);
    case "NonMover":
      return mover()
        .invert()
        .and(everyone + 1);
    case "Enemy":
      return side().or(mover()).invert().and(everyone);
    case "Ally":
      return side().and(mover().invert());
    case "Friend":
    case "TeamMover":
      return side();
    default:
      return who.role?.startsWith("Team") ? standings.members(who.number(g)) : playerBit(who.number(g));
  }
}

/** The players who are meant, as a mask, without Neutral or Shared. */
export function playersOf(g: Scope, who: Who): Expr {
  return ownersOf(g, who).and(g.turn.everyone);
}

/** The owners for whom `(is Enemy ...)` holds, as a mask. Unlike the role Enemy, it takes in Shared. */
export function enemiesOf(g: Scope): Expr {
  return ir.hold(
    ownersOf(g, whoOf("Friend"))
      .invert()
      .and(2 ** (g.equipment.players + 2) - 2),
  );
}

export function isOnMoversSide(g: Scope, player: Expr): Expr {
  return g.rt.has("teams") ? player.below(31).and(ownersOf(g, whoOf("Friend")).bit(player)) : player.eq(g.mover);
}

/** Numbers that can be no owner's are skipped. */
export function eachListedPlayer(g: Scope, players: ListCode, body: (inner: Scope) => void): void {
  players(g).forEach((player) => ir.when(player.below(g.equipment.players + 2), () => body(g.with({ player }))));
}

/** Each team that has players. The register holds their mask. */
export function eachTeam(g: Scope, body: (inner: Scope) => void): void {
  if (!g.rt.has("teams")) return;
  ir.range(1, g.equipment.players + 1, (number) => {
    const team = ir.hold(g.use(Standings).members(number));
    ir.when(team, () => body(g.with({ team })));
  });
}
