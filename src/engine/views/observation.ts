/**
 * All that a player has learnt in a match, as a chain with one observation for each position. It holds nothing of the
 * match itself, so whatever is worked out from it cannot cheat.
 */

import { type Glimpse, HIDES_THROW } from "../../manifest/index.js";
import { sourceOf } from "../chance.js";
import type { Game } from "../game.js";
import type { Move } from "../moves.js";
import type { Position } from "../position.js";
import { HIDDEN_MOVE, maskMove } from "./masking.js";
import { type OpenMemory, openMemory } from "./memory.js";

export interface Observation {
  readonly before: Observation | undefined;
  /** How many moves led here, and the last of them as it was seen. */
  readonly ply: number;
  readonly move: Move | undefined;
  /** The outcomes of chance on the way here that were seen, in order. */
  readonly throws: readonly number[];
  readonly subgame: Game;
  readonly mover: number;
  readonly scores: readonly number[];
  readonly ranking: readonly number[] | undefined;
  readonly memory: OpenMemory;
  /** What shows at each slot, its digest, and the slots where that is new. */
  readonly glimpses: readonly (readonly Glimpse[])[];
  readonly looks: Int32Array;
  readonly changed: readonly number[];
  /** The legal moves, on the player's own turn. */
  readonly legal: readonly Move[] | undefined;
}

/** Dice fall in the open unless their own site is hidden. Other draws show only in what they do. */
export function isThrowSeen({ game, state }: Position, player: number, die: number): boolean {
  if (!game.manifest.features.hiding) return true;
  return die >= 0 && !game.sight.hides(state, player, game.manifest.dice.sites[die], ...HIDES_THROW);
}

/** Whether some have made their simultaneous choice, and others have yet to. */
export function isMidRound({ game, state }: Position): boolean {
  const { choices } = game.manifest.fields;
  if (!choices) return false;
  const start = state.offsetOf(choices, 0, 0);
  return state.bytes.subarray(start, start + choices.bytes).some(Boolean);
}

/** The slots that may look different after a move. */
export function slotsTouched(before: Position | undefined, after: Position): readonly number[] {
  const sight = after.game.sight;
  return sight.differences(before?.game === after.game ? before.state : undefined, after.state);
}

const observed: WeakMap<Position, Observation>[] = [];

export function observe(game: Game, position: Position, player: number): Observation {
  observed[player] ??= new WeakMap();
  const known = observed[player];
  const unseen: Position[] = [];
  let at: Position | undefined = position;
  for (; at && !known.has(at); at = at.before?.position) unseen.push(at);
  let last = at && known.get(at);
  for (const next of unseen.reverse()) {
    last = observeStep(game, next, player, isMidRound(next) ? last : revealRound(last, next, player));
    known.set(next, last);
  }
  return last as Observation;
}

function moveSeen({ before }: Position, player: number, after: Position): Move | undefined {
  if (!before || before.position.mover === player) return before?.move;
  return isMidRound(after) ? HIDDEN_MOVE : maskMove(before.move, player, before.position, after);
}

/** The chain up to the move that leads to `end`, with the earlier choices of its round now in the open. */
function revealRound(last: Observation | undefined, end: Position, player: number): Observation | undefined {
  const reveal = (seen: Observation | undefined, at: Position | undefined): Observation | undefined =>
    seen && at && isMidRound(at)
      ? { ...seen, move: moveSeen(at, player, end), before: reveal(seen.before, at.before?.position) }
      : seen;
  return reveal(last, end.before?.position);
}

function observeStep(game: Game, position: Position, player: number, before: Observation | undefined): Observation {
  const { state, mover, isOver } = position;
  const sight = position.game.sight;
  const isSameGame = before?.subgame === position.game;
  const looks = isSameGame ? before.looks.slice() : new Int32Array(sight.slots.length);
  const glimpses = isSameGame ? before.glimpses.slice() : sight.slots.map((): Glimpse[] => []);
  const changed = slotsTouched(position.before?.position, position).filter((slot) => {
    const old = looks[slot];
    glimpses[slot] = sight.glimpses(state, player, slot);
    looks[slot] = sight.look(state, player, slot);
    return looks[slot] !== old;
  });
  return {
    before,
    ply: before ? before.ply + 1 : 0,
    move: moveSeen(position, player, position),
    throws: throwsSeen(game, position, player),
    subgame: position.game,
    mover,
    scores: position.scores,
    ranking: position.ranking,
    memory: openMemory(position),
    glimpses,
    looks,
    changed: changed.sort((a, b) => a - b),
    legal: mover === player && !isOver ? position.choices.moves : undefined,
  };
}

/** A position does not record which of its draws were dice, so its move is made again to find out. */
function throwsSeen(game: Game, { draws, before }: Position, player: number): number[] {
  const dice: number[] = [];
  if (draws.length === 0) return [];
  const source = sourceOf((die) => draws[dice.push(die) - 1]);
  if (!before) {
    game.begin(source);
    return draws.filter((_, i) => dice[i] >= 0);
  }
  const { position, move } = before;
  position.after(
    position.choices.moves.findIndex(({ notation }) => notation === move.notation),
    source,
  );
  return draws.filter((_, i) => isThrowSeen(position, player, dice[i]));
}
