import { ON_NUMBERS, seededBits } from "../manifest/index.js";
import type { Chance } from "./machine.js";

/**
 * Supplies a throw: the index, from 0, of the face that a die shows. Dice count from 0 over the whole game. A biased
 * die comes with `throws`, the equally likely indices, and must show one of them.
 */
export type DiceSource = (die: number, faceCount: number, throws?: readonly number[]) => number;

/** Outcome number `draw` of a match, from 0 up to but without `count`. */
export type OutcomeStream = (draw: number, count: number) => number;

export interface ChanceSource {
  readonly seed: number;
  /** Stands in for `seededOutcome` of the seed. */
  readonly stream?: OutcomeStream;
  readonly dice?: DiceSource;
  readonly draw?: (count: number) => number;
  /** Supplies every outcome, in place of all the above. */
  readonly outcome?: Chance;
}

/** A source that leaves every outcome, of dice or not, to one function. */
export const sourceOf = (chance: Chance): ChanceSource => ({ seed: 0, outcome: chance });

export function checkSeed(seed: number | undefined): number {
  if (seed === undefined) return Math.floor(Math.random() * 2 ** 32);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`a seed must be a whole number, not ${seed}`);
  return seed;
}

/** Outcome number `draw` of a seed. It depends on nothing else, so undo and clones need no generator of their own. */
export function seededOutcome(seed: number, draw: number, count: number): number {
  const bits = seededBits(ON_NUMBERS, seed | 0, Math.floor(seed / 2 ** 32), draw) >>> 0;
  return Math.floor((bits / 2 ** 32) * count);
}

/** The outcome that a source's own functions give, if it has one for this draw. */
function supplied(
  { outcome, dice, draw }: ChanceSource,
  ...[die, count, bias]: Parameters<Chance>
): number | undefined {
  if (outcome) return outcome(die, count);
  if (die < 0) return draw?.(count);
  if (!bias) return dice?.(die, count);
  const face = dice?.(die, bias.faceCount, bias.throws);
  if (face === undefined) return undefined;
  if (bias.throws.includes(face)) return bias.throws.indexOf(face);
  throw new RangeError(`die ${die} is biased, and needs one of ${[...new Set(bias.throws)].join(", ")}, not ${face}`);
}

/** The outcomes of one step of a match. Those that are `given` are used first. */
export class Draws {
  readonly made: number[];
  private next = 0;

  constructor(
    private readonly source: ChanceSource,
    private readonly before: number,
    given: readonly number[] = [],
  ) {
    this.made = [...given];
  }

  /** The outcomes used since the last `rewind`. */
  get used(): readonly number[] {
    return this.made.slice(0, this.next);
  }

  /** Starts again with the same outcomes. */
  rewind(): void {
    this.next = 0;
  }

  readonly chance: Chance = (die, count, bias) => {
    const { source } = this;
    const draw = this.before + this.next;
    this.made[this.next] ??=
      supplied(source, die, count, bias) ?? source.stream?.(draw, count) ?? seededOutcome(source.seed, draw, count);
    const outcome = this.made[this.next++];
    if (Number.isInteger(outcome) && outcome >= 0 && outcome < count) return outcome;
    throw new RangeError(
      `${die >= 0 ? `die ${die}` : "a draw"} needs a whole number from 0 to ${count - 1}, not ${outcome}`,
    );
  };
}
