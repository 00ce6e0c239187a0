import type { Expr } from "../../ir/index.js";
import type { Code, Equipment, GameRules, MetaRule, MovesCode, NextPhase, Phase, Rules } from "../../runtime/index.js";
import { codeCategory } from "../code.js";
import { category } from "../signature.js";

export type Mode = "Alternating" | "Simultaneous" | "Simulation";

export interface GameDescription {
  readonly name: string;
  readonly mode: Mode;
  readonly rules: GameRules;
  equipment(features: ReadonlySet<string>): Equipment;
}

export const game = category<GameDescription>("game", "A whole game.");
export const mode = category<Mode>("mode", "How the players take their turns.");
export const rules = category<Rules>("rules", "How a game starts, goes on and ends.");
export const meta = category<readonly MetaRule[]>("meta", "Rules about all moves.");
export const metaRule = category<MetaRule>("meta rule", "A rule about all moves.");
export const start = category<readonly Code<void>[]>("start", "How a game is set up.");
export const play = category<MovesCode>("play", "The moves of a turn.");
export const phase = category<Phase>("phase", "A stage of a game with rules of its own.");
export const nextPhase = category<NextPhase>("next phase", "When a phase gives way to another.");
export const end = codeCategory<void>("end", "How a game ends.");
/** Gives whether its condition held. */
export const endRule = codeCategory<Expr>("end rule", "One way for a game to end.");
/** With `ifActive`, a result for a player who has finished is passed over. */
export const result = codeCategory<void, [ifActive: boolean]>("result", "Who has won or lost.");
