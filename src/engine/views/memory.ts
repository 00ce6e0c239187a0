/** What the rules keep beside the board, as far as nothing hides it. It is the same for every player. */
import type { Position } from "../position.js";

export interface OpenMemory {
  /** The name of the mover's phase, and of each side's. Undefined if the game has no phases, or they are secret. */
  readonly phase: string | undefined;
  readonly phases: readonly string[] | undefined;
  /** By name. The one without a name is under "". */
  readonly variables: Readonly<Record<string, number>>;
}

export function openMemory({ game, state, mover }: Position): OpenMemory {
  const { fields, secrecy } = game.manifest;
  const names = secrecy.phases;
  const phaseOf = (side: number) => names[state.get(fields.phase, side)];
  return {
    phase: phaseOf(mover),
    phases: names.length > 0 ? Array.from({ length: game.players }, (_, i) => phaseOf(i + 1)) : undefined,
    variables: Object.fromEntries(secrecy.variables.map(([name, field]) => [name, state.get(field)])),
  };
}
