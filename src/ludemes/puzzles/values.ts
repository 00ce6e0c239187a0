/** The values that a puzzle allows, each of which but 0 is a kind of piece. */
import { Fault } from "../../language/index.js";
import type { Equipment, PieceKind, Rules } from "../../runtime/index.js";
import { NO_SECRETS, Runtime, Scope } from "../../runtime/index.js";

const HIGHEST = 10_000;

/** The range for the board's own type of site. */
export function valueRange(g: Scope): { min: number; max: number } {
  const { use, values } = g.equipment;
  const range = values[use]?.(g);
  const [min, max] = [range?.min.constant, range?.max.constant];
  if (min === undefined || max === undefined)
    throw new Fault("bad-equipment", `A deduction puzzle needs a fixed range of values for each ${use}.`, {
      suggestion: `Give the board one, such as (values ${use} (range 1 9)).`,
    });
  if (min < 0 || max > HIGHEST)
    throw new Fault("limit/values", `The values of a puzzle must lie between 0 and ${HIGHEST}.`);
  return { min, max };
}

/** The declared pieces stand for the values if there are enough. Otherwise pieces named by number come before them. */
export function withValuePieces(equipment: Equipment, rules: Rules, features: ReadonlySet<string>): Equipment {
  if (equipment.players !== 1) throw new Fault("bad-players", "A deduction puzzle has one player.");
  if (features.has("stacks")) throw new Fault("unsupported", "A deduction puzzle cannot have stacks.");
  // The range may be a calculation, which takes a module to work out.
  const rt = new Runtime(equipment, { ...rules, secrecy: NO_SECRETS, sownTracks: {} }, { features });
  let highest = 0;
  rt.module.define(rt.module.declare("values", {}), () => {
    highest = valueRange(Scope.routine(rt)).max;
  });
  const [none, ...declared] = equipment.pieces;
  if (declared.length >= highest) return equipment;
  const numbers = Array.from({ length: highest }, (_, i): PieceKind => {
    const name = String(i + 1);
    return { index: i + 1, name, baseName: name, owner: 1, form: "piece" };
  });
  return { ...equipment, pieces: [none, ...numbers, ...declared].map((piece, index) => ({ ...piece, index })) };
}
