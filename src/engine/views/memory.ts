/** What the rules keep beside the board, as far as nothing hides it. It is the same for every player. */
import type { Runtime } from "../../runtime/runtime.js";
import { Cards } from "../../runtime/state/cards.js";
import type { Field } from "../../runtime/state/layout.js";
import { Turn } from "../../runtime/state/turn.js";
import { Variables } from "../../runtime/state/variables.js";
import type { Position } from "../position.js";

export interface OpenMemory {
  /** The name of the mover's phase, and of each side's. Undefined if the game has no phases, or they are secret. */
  readonly phase: string | undefined;
  readonly phases: readonly string[] | undefined;
  /** By name. The one without a name is under "". */
  readonly variables: Readonly<Record<string, number>>;
}

/** The name under which the suit that is trumps is among the variables. */
export const TRUMP_SUIT = "trump suit";

/** A variable that no rule reads is no part of the state. */
export const openVariables = (rt: Runtime): (readonly [name: string, field: Field])[] =>
  [
    ...rt.rules.secrecy.openVariables.map((name) => [name ?? "", rt.use(Variables).named(name)] as const),
    ...(rt.rules.secrecy.isTrumpOpen ? [[TRUMP_SUIT, rt.use(Cards).trumpSuit] as const] : []),
  ].filter(([, field]) => field.need.wanted);

/** The names of the phases, or none if a view shows no phase. */
export const openPhases = ({ rules: { phases, secrecy } }: Runtime): string[] =>
  secrecy.isPhaseOpen && phases.some(({ name }) => name !== "") ? phases.map(({ name }) => name) : [];

export function openMemory({ game, state, mover }: Position): OpenMemory {
  const { rt } = game.built;
  const names = openPhases(rt);
  const phaseOf = (side: number) => names[state.get(rt.use(Turn).phase, side)];
  return {
    phase: phaseOf(mover),
    phases: names.length > 0 ? Array.from({ length: game.players }, (_, i) => phaseOf(i + 1)) : undefined,
    variables: Object.fromEntries(openVariables(rt).map(([name, field]) => [name, state.get(field)])),
  };
}
