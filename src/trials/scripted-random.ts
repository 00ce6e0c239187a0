/** The outcomes of chance in a trial, as far as its generator and its recorded throws tell them. */

import type { Game } from "../engine/index.js";
import { FRACTION_GRAIN } from "../manifest/index.js";
import { isDecision, numberIn, type TrialAction, type TrialMove } from "./trial.js";

const wrap = (value: bigint) => BigInt.asUintN(64, value);
const HALF_RANGE = 2 ** 31;

/** For each die, the faces that it shows in one step, in order. */
export type Throws = ReadonlyMap<number, readonly number[]>;

/** One outcome. `die` is undefined for a draw that is no throw. */
export interface Drawn {
  readonly die: number | undefined;
  readonly count: number;
  readonly outcome: number;
}

/** What a step is to draw in place of the generator's outcomes. */
export interface Plan {
  /** The last face of each die stays for any further throws. */
  readonly throws?: Throws;
  /** By the place of the draw within the step. */
  readonly outcomes?: ReadonlyMap<number, number>;
}

/** Ludii's random generator, whose outcomes a plan may override. */
export class ScriptedRandom {
  /** Since `begin`. */
  drawn: Drawn[] = [];
  private plan: Plan = {};

  constructor(
    /** Of SplitMix64, which is Ludii's generator. */
    public generator: bigint,
  ) {}

  begin(generator: bigint, plan: Plan): void {
    [this.generator, this.plan, this.drawn] = [generator, plan, []];
  }

  readonly dice = (die: number, faceCount: number): number => {
    const faces = this.plan.throws?.get(die);
    const face = faces && (faces[this.drawn.filter((earlier) => earlier.die === die).length] ?? faces.at(-1));
    return this.settle(die, faceCount, face);
  };

  readonly draw = (count: number): number => this.settle(undefined, count, this.plan.outcomes?.get(this.drawn.length));

  /** Whether each die has come to rest on the last of its recorded faces. */
  shows(throws: Throws): boolean {
    const last = new Map(this.drawn.map(({ die, outcome }) => [die, outcome]));
    return [...throws].every(([die, faces]) => !last.has(die) || last.get(die) === faces.at(-1));
  }

  /** The generator moves on for a planned outcome too, so as to keep in step with Ludii's. */
  private settle(die: number | undefined, count: number, planned: number | undefined): number {
    const generated = this.below(count);
    const outcome = planned !== undefined && planned >= 0 && planned < count ? planned : generated;
    this.drawn.push({ die, count, outcome });
    return outcome;
  }

  /** Reduces 64 bits to a range in the way of Java's generators. */
  private below(count: number): number {
    for (;;) {
      const bits = this.next();
      if (count === FRACTION_GRAIN) return Math.floor((Number(bits >> 11n) / 2 ** 53) * count);
      const value = Number(BigInt.asUintN(32, bits ^ (bits >> 32n)) >> 1n);
      if ((count & (count - 1)) === 0) return Math.floor((value / HALF_RANGE) * count);
      if (value - (value % count) + count <= HALF_RANGE) return value % count;
    }
  }

  private next(): bigint {
    this.generator = wrap(this.generator + 0x9e3779b97f4a7c15n);
    const a = wrap((this.generator ^ (this.generator >> 30n)) * 0xbf58476d1ce4e5b9n);
    const b = wrap((a ^ (a >> 27n)) * 0x94d049bb133111ebn);
    return b ^ (b >> 31n);
  }
}

const SHOW_FACE = "SetStateAndUpdateDice";

/** The throws of one step: in the consequences of `played`, then in working out the moves that `next` is one of. */
export function throwsBetween(game: Game, played: TrialMove | undefined, next: TrialMove | undefined): Throws {
  const dice = game.equipment.containers.filter(({ form }) => form === "dice");
  const sites = dice.flatMap(({ first, size }) => Array.from({ length: size }, (_, i) => first + i));
  // Replaying a double sets faces too. Only a throw goes on to note whether they are all equal.
  const isThrown = (_: TrialAction, at: number, all: readonly TrialAction[]) =>
    all.slice(at).find(({ name }) => name !== SHOW_FACE)?.name === "SetDiceAllEqual";
  const throws = new Map<number, number[]>();
  for (const action of [...aroundDecision(played).after.filter(isThrown), ...aroundDecision(next).before]) {
    if (action.name !== SHOW_FACE) continue;
    const die = sites.indexOf(numberIn(action, "site") ?? -1);
    throws.set(die, [...(throws.get(die) ?? []), numberIn(action, "state") ?? 0]);
  }
  return throws;
}

function aroundDecision(move: TrialMove | undefined): Record<"before" | "after", readonly TrialAction[]> {
  const actions = move?.actions ?? [];
  const decision = actions.findIndex(isDecision);
  const at = decision < 0 ? actions.length : decision;
  return { before: actions.slice(0, at), after: actions.slice(at) };
}
