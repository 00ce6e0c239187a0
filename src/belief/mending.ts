/** The last resort, when no lawful match is found that fits: what the player sees is painted over the nearest one. */

import type { Observation, Position } from "../engine/index.js";
import { State, sourceOf } from "../engine/index.js";
import { unlessFaulty } from "../language/index.js";
import {
  type Field,
  type Glimpse,
  HIDINGS,
  isKept,
  type PaintExports,
  type PieceStore,
  TRAITS,
  type Trait,
  UNSEEN,
} from "../manifest/index.js";
import { isLate } from "./deadline.js";
import { oddMoves, type Replayer, type World } from "./world.js";

type Piece = Record<"what" | "count" | Trait, number>;

/** How often a hidden piece is moved, to give the player the right legal moves. */
const SHIFTS = 120;

/** A state in a module's memory, open to change. */
class StateEditor {
  readonly state: State;
  private readonly pieces: PieceStore;

  constructor(
    { game }: Position,
    private readonly exports: PaintExports,
    memory: Uint8Array,
  ) {
    const { pieces, layout } = game.manifest;
    this.pieces = pieces;
    this.state = new State(layout, memory.subarray(layout.starts.derived));
  }

  /** Bottom first. Without stacks there is always one, perhaps of no kind. */
  read(slot: number): Piece[] {
    const { stacked, fields, amount } = this.pieces;
    const height = this.state.get(amount, slot);
    return Array.from({ length: stacked ? height : 1 }, (_, level) => {
      const parts = (["what", ...TRAITS] as const).map((name) => [name, this.state.get(fields[name], slot, level)]);
      return { ...Object.fromEntries(parts), count: stacked ? 1 : height };
    });
  }

  write(slot: number, stack: readonly Piece[]): void {
    const { stacked } = this.pieces;
    this.exports.clearSlot(slot);
    for (const [level, piece] of stack.entries())
      if (level === 0 || stacked) this.exports.fillSlot(slot, piece.what, piece.count);
    for (let level = 0; level < (stacked ? stack.length : 1); level++)
      for (const [i, trait] of TRAITS.entries()) this.exports.markSlot(slot, level, i, stack[level]?.[trait] ?? 0);
  }

  set(field: Field, value: number, index = 0): void {
    if (!isKept(field)) return;
    const { buffer, byteOffset } = this.state.bytes;
    const [view, at] = [new DataView(buffer, byteOffset), this.state.offsetOf(field, index, 0)];
    if (field.width === "f64") view.setFloat64(at, value, true);
    else for (let byte = 0; byte < field.bytes / field.length; byte++) view.setUint8(at + byte, value >> (8 * byte));
  }
}

export function mend(replayer: Replayer, world: World): World {
  const { seen, before } = world;
  const painted = (base: World, paint: (editor: StateEditor) => void): World => {
    let thrown = 0;
    const source = sourceOf(
      (die, count) => ((die >= 0 ? seen.throws[thrown++] : undefined) ?? replayer.below(count)) % count,
    );
    const position = unlessFaulty(() =>
      base.position.altered(source, (exports, memory) =>
        paint(new StateEditor(base.position, exports as typeof exports & PaintExports, memory)),
      ),
    );
    return replayer.judge(position && replayer.sketch(before, seen, position, [])) ?? base;
  };
  // A world that has strayed into another game of a match starts the right one afresh.
  const strayed = world.position.game !== seen.subgame;
  const base =
    (strayed && replayer.judge(replayer.sketch(undefined, seen, seen.subgame.begin({ seed: 0 }), []))) || world;
  let best = painted(base, (editor) => {
    paintSlots(replayer, editor, base);
    paintTurn(editor, base);
  });
  let odd = oddMoves(best.choices.moves, seen.legal ?? best.choices.moves);
  for (let i = 0; i < SHIFTS && odd.length > 0 && !isLate(); i++) {
    const { to, from } = replayer.pick(odd);
    const site = to ?? from;
    const other = painted(best, (editor) => shift(replayer, editor, seen, site && sightOf(seen).slotOf(site)));
    const left = oddMoves(other.choices.moves, seen.legal ?? []);
    if (left.length <= odd.length && other.wrong.length <= best.wrong.length) [best, odd] = [other, left];
  }
  return { ...best, misfit: 0, total: 0, mendedAt: seen.ply };
}

const sightOf = ({ subgame }: Observation) => subgame.sight;

function paintSlots(replayer: Replayer, editor: StateEditor, { seen, wrong }: World): void {
  const bit = 1 << replayer.player;
  const { pieces } = seen.subgame.equipment;
  const lifted = wrong.map((slot) => editor.read(slot));
  const restored = (glimpse: Glimpse, old: Piece | undefined): Piece => {
    const owned = (what: number) => what > 0 && (glimpse.owner === UNSEEN || pieces[what].owner === glimpse.owner);
    const fits = ({ what }: Piece) => (glimpse.what === UNSEEN ? owned(what) : what === glimpse.what);
    const model = old && fits(old) ? old : (lifted.flat().find(fits) ?? old);
    const guess = () => (model && fits(model) ? model.what : replayer.pick([...pieces.keys()].filter(owned)));
    const shown = (name: "count" | "state" | "rotation" | "value") =>
      glimpse[name] === UNSEEN ? (model?.[name] ?? 0) : glimpse[name];
    const parts = [0, glimpse.what, glimpse.owner, glimpse.count, glimpse.state, glimpse.rotation, glimpse.value];
    // What a face-down piece hides of itself must show again when it is turned up.
    const isVeiled = (name: (typeof HIDINGS)[number]) =>
      sightOf(seen).veilsOf[name].some((other) => parts[HIDINGS.indexOf(other)] === UNSEEN);
    const flags = HIDINGS.map((name, i) => {
      const mask = model?.[name] ?? 0;
      return [name, isVeiled(name) ? mask : (mask & ~bit) | (parts[i] === UNSEEN ? bit : 0)];
    });
    const what = glimpse.what === UNSEEN ? guess() : glimpse.what;
    const count = shown("count") || Number(what > 0);
    return {
      ...Object.fromEntries(flags),
      what,
      count,
      state: shown("state"),
      rotation: shown("rotation"),
      value: shown("value"),
    };
  };
  for (const [i, slot] of wrong.entries())
    editor.write(
      slot,
      seen.glimpses[slot].map((glimpse, level) => restored(glimpse, lifted[i][level])),
    );
  // A hidden piece that was in the way goes on hiding somewhere else.
  for (const stack of lifted.filter(([piece]) => piece?.what && piece.hidden & bit)) {
    const free = darkSlots(replayer, editor, seen).free;
    if (free.length > 0) editor.write(replayer.pick(free), stack);
  }
}

function paintTurn(editor: StateEditor, { seen, position }: World): void {
  const { players, manifest } = seen.subgame;
  const { fields, secrecy } = manifest;
  if (position.mover !== seen.mover || position.isOver) {
    editor.set(fields.mover, seen.mover);
    editor.set(fields.next, (seen.mover % players) + 1);
  }
  const changesEnd = position.isOver || seen.ranking !== undefined;
  if (changesEnd) editor.set(fields.active, seen.ranking ? 0 : (2 << players) - 2);
  const { phases, variables } = seen.memory;
  for (const [name, field] of secrecy.variables) editor.set(field, variables[name]);
  for (let side = 1; side <= players; side++) {
    if (phases) editor.set(fields.phase, secrecy.phases.indexOf(phases[side - 1]), side);
    editor.set(fields.score, seen.scores[side - 1], side);
    if (changesEnd) editor.set(fields.rank, seen.ranking?.[side - 1] ?? 0, side);
  }
}

/** The slots of the board where the player cannot tell what stands: those with a piece, and those that look empty. */
function darkSlots(
  { player }: Replayer,
  { state }: StateEditor,
  seen: Observation,
): { taken: number[]; free: number[] } {
  const sight = sightOf(seen);
  const board = sight.slots.slice(0, seen.subgame.equipment.boardSites);
  return {
    taken: board.filter(
      (slot) => sight.top(state, "what", slot) > 0 && sight.hides(state, player, slot, "hidden", "hiddenWhat"),
    ),
    free: board.filter((slot) => seen.looks[slot] === 0 && sight.top(state, "what", slot) === 0),
  };
}

/** Moves a hidden piece, as a rule to or from the slot at which the legal moves are wrong. */
function shift(replayer: Replayer, editor: StateEditor, seen: Observation, slot = -1): void {
  const { taken, free } = darkSlots(replayer, editor, seen);
  if (taken.length === 0) return;
  const isAimed = replayer.below(3) > 0;
  const from = isAimed && taken.includes(slot) ? slot : replayer.pick(taken);
  const to = isAimed && free.includes(slot) ? slot : replayer.pick([...free, ...taken]);
  const [a, b] = [editor.read(from), editor.read(to)];
  editor.write(from, b);
  editor.write(to, a);
}
