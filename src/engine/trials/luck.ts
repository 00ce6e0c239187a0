/** The outcomes of chance in a trial. Its actions show the dice; all else follows from the state of its generator. */
import { FRACTION_GRAIN } from "../../runtime/random.js";
import type { Game } from "../game.js";
import { isDecision, numberIn, type TrialAction, type TrialMove } from "./trial.js";

const wrap = (value: bigint) => BigInt.asUintN(64, value);
const HALF_RANGE = 2 ** 31;

export class Luck {
  /** For each die, the faces that it is yet to show in this step. The last one stays. */
  private throws = new Map<number, number[]>();

  constructor(
    /** Of SplitMix64, which is Ludii's generator. */
    public generator: bigint,
  ) {}

  /** Prepares one step: the consequences of the move `played`, then working out the moves that `next` is one of. */
  expect(game: Game, played: TrialMove | undefined, next: TrialMove | undefined): void {
    const dice = game.equipment.containers.filter(({ form }) => form === "dice");
    const sites = dice.flatMap(({ first, size }) => Array.from({ length: size }, (_, i) => first + i));
    this.throws = new Map();
    for (const action of [...aroundDecision(played).after, ...aroundDecision(next).before]) {
      if (action.name !== "SetStateAndUpdateDice") continue;
      const die = sites.indexOf(numberIn(action, "site") ?? -1);
      const faces = this.throws.get(die) ?? [];
      faces.push(numberIn(action, "state") ?? 0);
      this.throws.set(die, faces);
    }
  }

  readonly dice = (die: number, faceCount: number): number => {
    // The generator moves on for a recorded throw too, as it did in Ludii.
    const drawn = this.draw(faceCount);
    const faces = this.throws.get(die) ?? [];
    const face = faces.length > 1 ? faces.shift() : faces[0];
    return face !== undefined && face >= 0 && face < faceCount ? face : drawn;
  };

  /** Reduces 64 bits to a range in the way of Java's generators. */
  readonly draw = (count: number): number => {
    for (;;) {
      const bits = this.next();
      if (count === FRACTION_GRAIN) return Math.floor((Number(bits >> 11n) / 2 ** 53) * count);
      const value = Number(BigInt.asUintN(32, bits ^ (bits >> 32n)) >> 1n);
      if ((count & (count - 1)) === 0) return Math.floor((value / HALF_RANGE) * count);
      if (value - (value % count) + count <= HALF_RANGE) return value % count;
    }
  };

  private next(): bigint {
    this.generator = wrap(this.generator + 0x9e3779b97f4a7c15n);
    const a = wrap((this.generator ^ (this.generator >> 30n)) * 0xbf58476d1ce4e5b9n);
    const b = wrap((a ^ (a >> 27n)) * 0x94d049bb133111ebn);
    return b ^ (b >> 31n);
  }
}

function aroundDecision(move: TrialMove | undefined): Record<"before" | "after", readonly TrialAction[]> {
  const actions = move?.actions ?? [];
  const decision = actions.findIndex(isDecision);
  const at = decision < 0 ? actions.length : decision;
  return { before: actions.slice(0, at), after: actions.slice(at) };
}
