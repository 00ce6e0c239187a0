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

function notate({ kind, from, to, piece, detail }: Omit<Move, "notation">): string {
  if (kind === "move") return `${from?.label}-${to?.label}`;
  if (kind === "add") return `${piece}@${to?.label}`;
  if (kind === "remove") return `x${to?.label}`;
  if (kind === "promote") return `${to?.label}=${piece}`;
  if (kind === "select") return to && to !== from ? `${from?.label}>${to.label}` : `${from?.label}`;
  return kind === "swap" ? kind : [kind, (to ?? from)?.label, detail].filter((part) => part !== undefined).join(":");
}

/** The item that starts at a word, or undefined for a consequence. */
function itemAt(rt: Runtime, words: Int32Array, at: number): { description: Description; size: number } | undefined {
  const variant = rt.use(Actions).variants.get(words[at] >> 1);
  if (!variant) return undefined;
  const { spec, stored } = variant;
  const operands = { ...variant.operands, ...Object.fromEntries(stored.map((name, i) => [name, words[at + 1 + i]])) };
  return { description: spec.describe?.(operands as never) ?? { kind: spec.name }, size: 1 + stored.length };
}

/** Each action of a record, before its consequences. */
export function* actionsOf(
  rt: Runtime,
  record: Uint8Array,
): Generator<{ description: Description; isDecision: boolean }> {
  const words = new Int32Array(record.buffer, record.byteOffset, record.length / 4);
  for (let at = HEADER.bytes / 4; at < words[HEADER.actionsEnd / 4] / 4; ) {
    const item = itemAt(rt, words, at);
    if (item) yield { description: item.description, isDecision: (words[at] & 1) === 1 };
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

function describeRecord(rt: Runtime, record: Uint8Array): Omit<Move, "notation"> & { text: string } {
  let chosen: { description: Description; isDecision: boolean } | undefined;
  for (const action of actionsOf(rt, record)) {
    if (action.isDecision || !chosen) chosen = action;
    if (action.isDecision) break;
  }
  const parts = partsOf(rt, chosen?.description ?? { kind: "other" });
  return {
    ...parts,
    kind: chosen?.isDecision ? parts.kind : "other",
    text: notate(parts).replace(/[\s\p{Cc}]/gu, "_"),
  };
}

export function readChoices(rt: Runtime, bytes: Uint8Array): Choices {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const records: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += records[records.length - 1].length)
    records.push(bytes.subarray(at, at + view.getInt32(at + HEADER.size, true)));
  const copies = new Map<string, number>();
  const moves = records.map((record) => {
    const { text, ...move } = describeRecord(rt, record);
    const copy = (copies.get(text) ?? 0) + 1;
    copies.set(text, copy);
    return Object.freeze({ ...move, notation: copy === 1 ? text : `${text}#${copy}` });
  });
  return { moves, bytes, records };
}
