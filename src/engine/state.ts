import { BYTES, type Width } from "../ir/index.js";
import type { Field, Layout } from "../manifest/index.js";
import { isKept } from "../manifest/index.js";

const READERS: Readonly<Record<Width, (view: DataView, at: number) => number>> = {
  u8: (view, at) => view.getUint8(at),
  i8: (view, at) => view.getInt8(at),
  u16: (view, at) => view.getUint16(at, true),
  i16: (view, at) => view.getInt16(at, true),
  i32: (view, at) => view.getInt32(at, true),
  i64: (view, at) => Number(view.getBigInt64(at, true)),
  f64: (view, at) => view.getFloat64(at, true),
};

/** A game's state outside its module. It never changes. Of each journal it holds only what its parent lacks. */
export class State {
  private readonly view: DataView;

  constructor(
    readonly layout: Layout,
    readonly bytes: Uint8Array,
    private readonly parent?: State,
    private readonly entries: readonly { readonly address: number; readonly bytes: Uint8Array }[] = [],
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  static read(layout: Layout, memory: Uint8Array, parent: State | undefined): State {
    const { derived, piece } = layout.starts;
    const live = new State(layout, memory.subarray(derived));
    const entries = layout.journals.map(({ items, length }) => {
      const address = items.address + 8 * (parent?.get(length) ?? 0);
      return { address, bytes: memory.slice(address, items.address + 8 * live.get(length)) };
    });
    const bytes = memory.slice(derived, piece + live.get(layout.levels) * layout.rowBytes);
    return new State(layout, bytes, entries.length > 0 ? parent : undefined, entries);
  }

  /** A field that the game does without reads as it would at the start. */
  get(field: Field, index = 0, level = 0): number {
    if (!isKept(field)) return typeof field.initial === "number" ? field.initial : (field.initial[index] ?? 0);
    return READERS[field.width](this.view, this.offsetOf(field, index, level));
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
