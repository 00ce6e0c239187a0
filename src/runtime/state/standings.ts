import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";

/** Scores, teams and ranks. Each array has a place for Neutral, every player and Shared. */
export class Standings {
  readonly score: Field;
  /** 0 for a player without a team. */
  readonly team: Field;
  /** Which seat plays each side, which a swap changes. */
  readonly seat: Field;
  /** 0 until the player has finished. */
  readonly rank: Field;

  constructor(private readonly rt: Runtime) {
    const length = rt.equipment.players + 2;
    this.score = rt.layout.field("score", { role: "situation", length });
    this.team = rt.layout.field("team", { role: "position", width: "u8", length });
    this.seat = rt.layout.field("seat", { role: "position", width: "u8", length, initial: (side) => side });
    this.rank = rt.layout.field("rank", { role: "rules", width: "f64", length }).keep();
  }

  /** The mask of the players in a team. In a game without teams each player is their own. */
  members(team: Int): Expr {
    let mask = ir.int(0);
    for (let player = 1; player <= this.rt.equipment.players; player++)
      mask = mask.or(this.teamOf(player).eq(team).shl(player));
    return mask;
  }

  teamOf(player: Int): Expr {
    return this.rt.has("teams") ? this.team.at(player) : ir.hold(player);
  }
}
