/** What one player sees of the sites. A site that is hidden outright looks just like an empty one. */

import { BYTES } from "../../ir/index.js";
import {
  type Attribute,
  type Field,
  type Glimpse,
  glimpsing,
  HIDINGS,
  type Hiding,
  isKept,
  namesakesOf,
  ON_NUMBERS,
  type PieceStore,
  reportOf,
  type Site,
  showsAny,
  stemsOf,
  type Truth,
  UNSEEN,
  veilsOf,
} from "../../manifest/index.js";
import type { Game } from "../game.js";
import { State } from "../state.js";
import { mismatch } from "../words.js";

/** Whatever is hidden is left out. If only the owner is, `piece` lacks the owner's number. */
export interface SeenPiece {
  readonly site: Site;
  readonly piece?: string;
  readonly owner?: number;
  readonly count?: number;
  readonly state?: number;
  readonly rotation?: number;
  readonly value?: number;
}

/** What the rules have noted on a site without a piece, such as a shot that missed. */
export type SeenMark = Pick<SeenPiece, "site" | "state" | "rotation" | "value">;

const PIECE_BITS = 10;

/** The number of the topmost piece in a look, or 0 if it shows none. */
export const pieceIn = (look: number): number => look & ((1 << PIECE_BITS) - 1);

export class Sight {
  readonly veilsOf: ReturnType<typeof veilsOf>;
  readonly slots: readonly number[];
  private readonly pieces: PieceStore;
  /** Each kind of piece without its owner, and the first kind that is so named. */
  private readonly stems: readonly string[];
  private readonly namesakes: readonly number[];
  private readonly glimpse: (truth: Truth<number>) => Glimpse;
  /** The fields of `HIDINGS` that the game has, each with its place there. */
  private readonly hidings: readonly { readonly field: Field; readonly place: number }[];
  /** For each byte of a state with one row of pieces, the slot that it describes, or -1. */
  private readonly slotOfByte: Int32Array;

  constructor(private readonly game: Game) {
    this.pieces = game.manifest.pieces;
    this.slots = Array.from({ length: this.pieces.nowhere }, (_, slot) => slot);
    this.veilsOf = veilsOf(this.pieces.counted);
    this.stems = stemsOf(game.equipment);
    this.namesakes = namesakesOf(game.equipment);
    this.glimpse = glimpsing(ON_NUMBERS, this.pieces.counted, game.manifest.secrecy.blurredMarks);
    this.hidings = HIDINGS.map((hiding, place) => ({ field: this.pieces.fields[hiding], place })).filter(({ field }) =>
      isKept(field),
    );
    const { starts, rowBytes } = game.manifest.layout;
    this.slotOfByte = new Int32Array(starts.piece - starts.derived + rowBytes).fill(-1);
    const fields: Field[] = [...Object.values(this.pieces.fields), this.pieces.amount];
    for (const { address, width } of fields.filter(isKept))
      for (let byte = 0; byte < this.slots.length * BYTES[width]; byte++)
        this.slotOfByte[address - starts.derived + byte] = Math.floor(byte / BYTES[width]);
  }

  slotOf({ type, index }: Site): number {
    return index + (type === "Hand" ? 0 : (this.pieces.firstSlot[type] ?? this.pieces.nowhere));
  }

  /** Whether any of these is hidden about the top piece of a slot. */
  hides(state: State, player: number, slot: number, ...hidings: Hiding[]): boolean {
    if (!(slot >= 0 && slot < this.slots.length)) return false;
    return hidings.some((hiding) => (this.top(state, hiding, slot) >> player) & 1);
  }

  /** The truth about the top piece of a slot. */
  top(state: State, attribute: Attribute, slot: number): number {
    const { stacked, fields, amount } = this.pieces;
    const level = stacked ? state.get(amount, slot) - 1 : 0;
    return level < 0 ? 0 : state.get(fields[attribute], slot, level);
  }

  /** A digest of all that shows at a slot. */
  look(state: State, player: number, slot: number): number {
    let [digest, top] = [0, 0];
    for (const glimpse of this.glimpses(state, player, slot)) {
      for (const part of [glimpse.what, glimpse.owner, glimpse.count, glimpse.state, glimpse.rotation, glimpse.value])
        digest = Math.imul(digest ^ (digest >>> 15) ^ part, 0x2c1b3c6d) + 1;
      top = pieceIn(glimpse.what);
    }
    return (digest & -(1 << PIECE_BITS)) | top;
  }

  /** The slots whose true contents differ between two states, or from those of a bare board. */
  differences(first: State | undefined, other: State): number[] {
    const { starts, rowBytes } = this.game.manifest.layout;
    const firstRow = starts.piece - starts.derived;
    const one = first ?? new State(this.game.manifest.layout, new Uint8Array(other.bytes.length));
    const [a, b] = [one.words, other.words];
    const found = new Set<number>();
    // Rows that only one state has show in the heights of the stacks.
    const [start, end] = [(starts.position - starts.derived) >> 2, Math.min(a.length, b.length)];
    for (let word = mismatch(a, b, start, end); word < end; word = mismatch(a, b, word + 1, end))
      for (let byte = 4 * word; byte < 4 * word + 4; byte++) {
        const slot = this.slotOfByte[byte < firstRow ? byte : firstRow + ((byte - firstRow) % rowBytes)];
        if (slot >= 0 && one.bytes[byte] !== other.bytes[byte]) found.add(slot);
      }
    return [...found];
  }

  contents(state: State, player: number): { pieces: SeenPiece[]; marks: SeenMark[] } {
    const [pieces, marks]: [SeenPiece[], SeenMark[]] = [[], []];
    for (const [site, slot] of this.game.sites.slots())
      for (const glimpse of this.glimpses(state, player, slot)) {
        const { count, isTold } = reportOf(ON_NUMBERS, glimpse, this.pieces.counted);
        if (!isTold) continue;
        const { what, owner, state, rotation, value } = glimpse;
        const piece = owner === UNSEEN ? this.stems[what] : this.game.equipment.pieces[what]?.name;
        if (what === 0) marks.push({ site, state, rotation, value });
        else {
          const seen: { -readonly [Part in keyof SeenPiece]: SeenPiece[Part] } = piece ? { site, piece } : { site };
          if (owner !== UNSEEN) seen.owner = owner;
          if (count !== UNSEEN) seen.count = count;
          if (state !== UNSEEN) seen.state = state;
          if (rotation !== UNSEEN) seen.rotation = rotation;
          if (value !== UNSEEN) seen.value = value;
          pieces.push(seen);
        }
      }
    return { pieces, marks };
  }

  /** Bottom first. A stack whose count is hidden shows only its top. */
  glimpses(state: State, player: number, slot: number): Glimpse[] {
    const { stacked, counted, covering, fields, amount } = this.pieces;
    const { pieces, players } = this.game.equipment;
    const seen: Glimpse[] = [];
    for (let level = 0; level < (stacked ? state.get(amount, slot) : 1); level++) {
      if ((state.get(fields.hidden, slot, level) >> player) & 1) continue;
      let hidings = 0;
      for (const { field, place } of this.hidings) hidings |= ((state.get(field, slot, level) >> player) & 1) << place;
      const what = state.get(fields.what, slot, level);
      const glimpse = this.glimpse({
        what,
        owner: what && pieces[what].owner,
        count: counted || covering ? state.get(amount, slot) : Number(what !== 0),
        state: state.get(fields.state, slot, level),
        rotation: state.get(fields.rotation, slot, level),
        value: state.get(fields.value, slot, level),
        namesake: this.namesakes[what],
        hidings,
        isPlayer: Number(player <= players),
      });
      if (showsAny(ON_NUMBERS, glimpse)) seen.push(glimpse);
    }
    const top = seen.at(-1);
    return top && seen.some(({ count }) => count === UNSEEN) ? [{ ...top, count: UNSEEN }] : seen;
  }
}
