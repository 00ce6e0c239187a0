/**
 * Biased dice. An outcome of chance is a place in the list that `biased:` gives, so playouts, agents and hosts, which
 * all draw outcomes uniformly, throw the die with its bias.
 */
import { type Expr, type Int, Table } from "../../ir/index.js";
import type { PieceKind } from "../equipment.js";
import { NO_DIE, Random } from "../random.js";
import type { Runtime } from "../runtime.js";

export interface Bias {
  readonly faceCount: number;
  /** By outcome, the index of the face that it turns up. */
  readonly throws: readonly number[];
}

function biasOf({ options }: Runtime, { bias, faces = [] }: PieceKind): Bias | undefined {
  if (!bias || options.asLudii) return undefined;
  return { faceCount: faces.length, throws: bias.map((pips) => faces.indexOf(pips)) };
}

/** By die. A fair one has none. */
export const biasesOf = (rt: Runtime): (Bias | undefined)[] =>
  rt.equipment.containers.flatMap(({ dice = [] }) => dice).map((kind) => biasOf(rt, rt.equipment.pieces[kind]));

export const faceOf = (rt: Runtime, bias: Bias | undefined, outcome: Expr): Expr =>
  bias ? rt.memo(`throws ${bias.throws}`, () => new Table(bias.throws, 0)).get(outcome) : outcome;

/** The index of the face that a die of this kind turns up. */
export function throwFace(rt: Runtime, kind: PieceKind, die = NO_DIE, faceCount: Int = kind.faces?.length ?? 1): Expr {
  const { bias: listed, faces = [] } = kind;
  if (listed?.length === 0 || listed?.some((pips) => !faces.includes(pips)))
    rt.slip("bad-bias", "biased: must list pips that the die has.", `Its faces are ${faces.join(" ")}.`);
  else if (listed) rt.followsBug("quirk/fair-dice", "Ludii ignores biased:, and rolls these dice fairly");
  const bias = biasOf(rt, kind);
  return faceOf(rt, bias, rt.use(Random).outcome(bias?.throws.length ?? faceCount, die));
}
