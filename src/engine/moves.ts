/** Moves as plain values, read from the records that a module writes. */
import { Actions, type Description, type SiteName } from "../runtime/moves/action.js";
import { HEADER } from "../runtime/moves/record.js";
import type { Runtime } from "../runtime/runtime.js";
import { type Site, Sites } from "./sites.js";

export interface Move {
  /** `move`, `add`, `promote`, `remove`, `select`, `pass`, `swap`, or another such as `vote`. `other` marks no choice. */
  readonly kind: string;
  readonly from?: Site;
  readonly to?: Site;
  readonly piece?: string;
  /** What else was chosen, such as the text of a vote. */
  readonly detail?: string | number;
  /** Unique among the legal moves of a position, and free of spaces. */
  readonly notation: string;
}

/** The legal moves of one position. */
export interface Choices {
  readonly moves: readonly Move[];
  /** All their records, and each one's. */
  readonly bytes: Uint8Array;
  readonly records: readonly Uint8Array[];
}

export const inNotation = (text: string): string => text.replace(/[\s\p{Cc}]/gu, "_");

export function notate({ kind, from, to, piece, detail }: Omit<Move, "notation">): string {
  if (kind === "move") return `${from?.label}-${to?.label}`;
  if (kind === "add") return `${piece}@${to?.label}`;
  if (kind === "remove") return `x${to?.label}`;
  if (kind === "promote") return `${to?.label}=${piece}`;
  if (kind === "select") return to && to !== from ? `${from?.label}>${to.label}` : `${from?.label}`;
  return kind === "swap" ? kind : [kind, (to ?? from)?.label, detail].filter((part) => part !== undefined).join(":");
}

interface Item {
  readonly description: Description;
  readonly operands: Readonly<Record<string, unknown>>;
  readonly size: number;
}

/** The item that starts at a word, or undefined for a consequence. */
function itemAt(rt: Runtime, words: Int32Array, at: number): Item | undefined {
  const variant = rt.use(Actions).variants.get(words[at] >> 1);
  if (!variant) return undefined;
  const { spec, stored } = variant;
  const operands = { ...variant.operands, ...Object.fromEntries(stored.map((name, i) => [name, words[at + 1 + i]])) };
  return { description: spec.describe?.(operands as never) ?? { kind: spec.name }, operands, size: 1 + stored.length };
}

/** Each action of a record, before its consequences. */
export function* actionsOf(rt: Runtime, record: Uint8Array): Generator<Item & { isDecision: boolean }> {
  const words = new Int32Array(record.buffer, record.byteOffset, record.length / 4);
  for (let at = HEADER.bytes / 4; at < words[HEADER.actionsEnd / 4] / 4; ) {
    const item = itemAt(rt, words, at);
    if (item) yield { ...item, isDecision: (words[at] & 1) === 1 };
    at += item?.size ?? 1;
  }
}

function partsOf(rt: Runtime, { kind, from, to, piece, detail }: Description): Omit<Move, "notation"> {
  const site = (name: SiteName) => rt.use(Sites).get(name.type, name.index);
  return {
    kind,
    ...(from && { from: site(from) }),
    ...(to && { to: site(to) }),
    ...(piece !== undefined && { piece: rt.equipment.pieces[piece]?.name ?? String(piece) }),
    ...(detail !== undefined && { detail }),
  };
}

/** The notation of the action at an address of a module's memory. */
export function notateItem(rt: Runtime, memory: Uint8Array, address: number): string {
  const item = itemAt(rt, new Int32Array(memory.buffer), address / 4);
  return notate(partsOf(rt, item?.description ?? { kind: "other" }));
}

/** Beyond this many, the moves that are kept for reuse are forgotten. */
const MOST_KNOWN = 200_000;

/** Names the moves of one game. The same actions come up again and again, so each is put into words only once. */
class Namer {
  private readonly known = new Map<number | string, Move>();
  private readonly variants: Actions["variants"];

  constructor(private readonly rt: Runtime) {
    this.variants = rt.use(Actions).variants;
  }

  /** The move of the record at a word, named for the action that was chosen, or else for its first. */
  moveAt(words: Int32Array, record: number): Move {
    const end = record + words[record + HEADER.actionsEnd / 4] / 4;
    let first = -1;
    for (let at = record + HEADER.bytes / 4; at < end; at += 1 + this.operandsAt(words, at)) {
      if (words[at] < 0) continue;
      if (words[at] & 1) return this.named(words, at);
      if (first < 0) first = at;
    }
    return first < 0 ? Object.freeze({ kind: "other", notation: "other" }) : this.named(words, first);
  }

  private operandsAt(words: Int32Array, at: number): number {
    return this.variants.get(words[at] >> 1)?.stored.length ?? 0;
  }

  private named(words: Int32Array, at: number): Move {
    const key = keyOf(words, at, at + 1 + this.operandsAt(words, at));
    const known = this.known.get(key);
    if (known) return known;
    const parts = partsOf(this.rt, itemAt(this.rt, words, at)?.description ?? { kind: "other" });
    const notation = inNotation(notate(parts));
    const move = Object.freeze({ ...parts, kind: words[at] & 1 ? parts.kind : "other", notation });
    if (this.known.size >= MOST_KNOWN) this.known.clear();
    this.known.set(key, move);
    return move;
  }
}

/** Few small words make a number, which is the faster key. */
function keyOf(words: Int32Array, start: number, end: number): number | string {
  const base = 2048;
  let key = 0;
  for (let at = start; at < end; at++) {
    if (end - start > 4 || words[at] < -1 || words[at] >= base - 2) return words.subarray(start, end).join();
    key = key * base + words[at] + 2;
  }
  return key;
}

export function readChoices(rt: Runtime, bytes: Uint8Array): Choices {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const namer = rt.use(Namer);
  const moves: Move[] = [];
  const records: Uint8Array[] = [];
  const copies = new Map<string, number>();
  for (let at = 0; at < words.length; at += words[at + HEADER.size / 4] / 4) {
    const move = namer.moveAt(words, at);
    const copy = (copies.get(move.notation) ?? 0) + 1;
    copies.set(move.notation, copy);
    moves.push(copy === 1 ? move : Object.freeze({ ...move, notation: `${move.notation}#${copy}` }));
    records.push(bytes.subarray(4 * at, 4 * at + words[at + HEADER.size / 4]));
  }
  return { moves, bytes, records };
}
