/** A game's rules, as the turn cycle runs them. */

import type { Expr } from "../../ir/index.js";
import type { Span } from "../../language/index.js";
import type { BoolCode, Code, IntCode, MovesCode } from "../code.js";
import type { MoveRecord } from "../moves/record.js";
import type { Secrecy } from "../secrecy.js";
import type { RepetitionKind } from "../state/repetition.js";

export interface NextPhase {
  /** The player that it applies to; one more than the players means each. */
  readonly who: IntCode;
  readonly when: BoolCode;
  readonly span: Span;
  /** The place of the phase to go to. */
  readonly target: Code<Expr, [who: Expr]>;
}

export interface Phase {
  readonly name: string;
  /** Whether a player may begin the game in it. */
  opensFor(player: number): boolean;
  readonly play: MovesCode;
  readonly end?: Code<void>;
  readonly next: readonly NextPhase[];
}

/** What a meta rule adds to every list of moves. */
export interface MetaRule {
  readonly span?: Span;
  /** Whether the second player may swap sides in place of their first move. */
  readonly swap?: boolean;
  /** A test that each legal move must pass. */
  readonly allows?: Code<Expr, [move: MoveRecord, isOfPlayRule: boolean]>;
  /** What that test compares, if all that it does is forbid repeats. */
  readonly forbidsRepeats?: RepetitionKind;
  /** Whether that test also applies wherever the rules ask if someone can move. */
  readonly everywhere?: boolean;
  /** A last consequence of each move. */
  readonly then?: MovesCode;
}

/** Takes each move that is played, and decides what goes through the ordinary cycle, which `play` builds. */
export type Cycle = Code<void, [move: MoveRecord, play: (move: MoveRecord) => void]>;

/** The rules of a whole game. */
export interface GameRules extends Rules {
  readonly secrecy: Secrecy;
  /** By the shape of an effect, the name of the track that it sows along, if it names just one. */
  readonly sownTracks: Readonly<Record<number, string>>;
}

export interface Rules {
  /** Only where the players do not simply take turns. */
  readonly cycle?: Cycle;
  readonly meta: readonly MetaRule[];
  readonly start: readonly Code<void>[];
  readonly phases: readonly Phase[];
  readonly end?: Code<void>;
}
