import { BYTES, type Width } from "../ir/index.js";
import type { Field, Layout } from "../manifest/index.js";
import { isKept } from "../manifest/index.js";
import { copyOf } from "./slab.js";
import { wordsOf } from "./words.js";

const int32At = (bytes: Uint8Array, at: number) =>
  bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);

/** The narrow widths do without a `DataView`, which is slow to make. */
function numberAt(bytes: Uint8Array, at: number, width: Width): number {
  if (!(at >= 0 && at + BYTES[width] <= bytes.length)) throw new RangeError(`the state has no byte ${at}`);
  switch (width) {
    case "u8":
      return bytes[at];
    case "i8":
      return (bytes[at] << 24) >> 24;
    case "u16":
      return bytes[at] | (bytes[at + 1] << 8);
    case "i16":
      return ((bytes[at] << 16) | (bytes[at + 1] << 24)) >> 16;
    case "i32":
      return int32At(bytes, at);
    case "i64":
      return int32At(bytes, at + 4) * 2 ** 32 + (int32At(bytes, at) >>> 0);
    case "f64":
      return new DataView(bytes.buffer, bytes.byteOffset).getFloat64(at, true);
  }
}

const initialOf = ({ initial }: Field, index: number) =>
  typeof initial === "number" ? initial : (initial[index] ?? 0);

/** A game's state outside its module. It never changes. Of each journal it holds only what its parent lacks. */
export class State {
  private view: Int32Array | undefined;

  constructor(
    readonly layout: Layout,
    readonly bytes: Uint8Array,
    private readonly parent?: State,
    private readonly entries: readonly { readonly address: number; readonly bytes: Uint8Array }[] = [],
  ) {}

  static read(layout: Layout, memory: Uint8Array, parent: State | undefined): State {
    const { derived, piece } = layout.starts;
    const live = (field: Field) => (isKept(field) ? numberAt(memory, field.address, field.width) : initialOf(field, 0));
    const entries = layout.journals.map(({ items, length }) => {
      const address = items.address + 8 * (parent?.get(length) ?? 0);
      return { address, bytes: copyOf(memory.subarray(address, items.address + 8 * live(length))) };
    });
    const bytes = copyOf(memory.subarray(derived, piece + live(layout.levels) * layout.rowBytes));
    return new State(layout, bytes, entries.length > 0 ? parent : undefined, entries);
  }

  get words(): Int32Array {
    this.view ??= wordsOf(this.bytes);
    return this.view;
  }

  /** A field that the game does without reads as it would at the start. */
  get(field: Field, index = 0, level = 0): number {
    if (!isKept(field)) return initialOf(field, index);
    return numberAt(this.bytes, this.offsetOf(field, index, level), field.width);
  }

  offsetOf(field: Field, index: number, level: number): number {
    return field.address - this.layout.starts.derived + index * BYTES[field.width] + level * this.layout.rowBytes;
  }

  writeJournals(memory: Uint8Array): void {
    for (let state: State | undefined = this; state; state = state.parent)
      for (const { address, bytes } of state.entries) memory.set(bytes, address);
  }

  /** The entries of its journals, newest first. */
  *journalEntries(): Generator<Uint8Array> {
    for (let state: State | undefined = this; state; state = state.parent)
      for (const { bytes } of state.entries) yield bytes;
  }
}
