import type { MoveWriter } from "./writer.js";

/** What a sink wants of the moves that a rule offers. Each mode gets code of its own. */
export interface SinkMode {
  /** `list` writes records, `effect` only their items, and `exists` stops at the first move. */
  readonly kind: "list" | "effect" | "exists";
  /** The words of the consequences that each move gets, innermost first. */
  readonly thens?: readonly number[];
  /** Whether the main action of each move is the player's choice. */
  readonly decision?: boolean;
  /** Whether no action may count as a choice. */
  readonly silent?: boolean;
  /** Whether each move starts with the actions that `prefixOf` points to. */
  readonly prefixed?: boolean;
  /** Whether pooled rules enter the raffle that follows a roll, and not the lottery. */
  readonly raffled?: boolean;
  /** Adds actions after each move's own. It belongs to one function, so a rule that is given it cannot be shared. */
  readonly suffix?: (move: MoveWriter) => void;
  /** Whether the rule at hand is all of a consequence. Only a rule that `actsAtOnce` is told. */
  readonly whole?: boolean;
  /** Whether moves go through the sampler. */
  readonly sampled?: boolean;
  /** Marks the rule that is about to be called, or the one at hand, as the source of all the moves being sampled. */
  readonly sole?: "next" | "this";
  /** Marks in the same way a rule that may enter the lottery: no rule around it counts its moves or alters the state. */
  readonly pooled?: "next" | "this";
  /** Whether a test of each move may be left until the move is picked, and the number of one that has been. */
  readonly lazy?: boolean;
  readonly test?: number;
  /** Whether the rule at hand will most likely have a move, and the first that is offered is kept. */
  readonly eager?: boolean;
  /** Whether the first move of an effect leaves its header where `headerOf` points. */
  readonly headed?: boolean;
  /** Whether one at random is wanted of the rule's moves, which all go through one `addEach`. */
  readonly anyOne?: boolean;
  /** Whether the move, which has one action, is made in place of being written. */
  readonly direct?: boolean;
  /** Whether only a move to the register `target` counts. */
  readonly aimed?: boolean;
  /** Whether that search has so far passed only through rules that `transparent` marks, below which Ludii cuts corners. */
  readonly shallow?: boolean;
}
