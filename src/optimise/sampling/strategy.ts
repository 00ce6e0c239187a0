import type { Header, Sink, Writing } from "../../runtime/index.js";

/** Whether a fact holds of the ludeme that is about to be called, or of the one at hand. It goes no deeper by itself. */
export type Mark = "next" | "this";

/** How a sink gets what it wants with less work. None of it changes which moves there are. */
export interface Strategy {
  /** Whether moves go through the reservoir sampler. */
  readonly sampled?: boolean;
  /** Marks the source of all the moves that are being sampled. */
  readonly sole?: Mark;
  /** Marks a rule whose moves no rule around it counts, or shows another state. They may be left to rejection sampling. */
  readonly untouched?: Mark;
  /** Marks a rule that is all of a consequence, and so may change the state in place of writing actions. */
  readonly whole?: Mark;
  /** Whether that rejection sampling is without replacement, as it must be after a roll. */
  readonly withoutReplacement?: boolean;
  /** Whether a test of each move may be left until the move is picked. */
  readonly mayPostpone?: boolean;
  /** The number of a test that has been left so. */
  readonly postponed?: number;
  /** Whether the rule at hand will most likely have a move, and the first that is offered is kept. */
  readonly eager?: boolean;
  /** Whether one at random is wanted of the rule's moves, which all go through one `addEach`. */
  readonly anyOne?: boolean;
  /** Whether the first move of an effect leaves its header where `headerOf` points. */
  readonly headed?: boolean;
  /** Adds actions after each move's own. It belongs to one function, so a rule that is given it cannot be shared. */
  readonly suffix?: Writing;
  /** Makes the move in place of writing it. */
  readonly direct?: (out: Sink, header: Header, build: Writing) => void;
}
