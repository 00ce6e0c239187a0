/** Moves as plain values, read from the records that a module writes. */
import { Actions, type Description, type SiteName, type Variant } from "../runtime/actions/action.js";
import { HEADER } from "../runtime/moves/record.js";
import type { Runtime } from "../runtime/runtime.js";
import { Pieces } from "../runtime/state/pieces.js";
import { numbered } from "./notation.js";
import { type Site, Sites } from "./sites.js";

export interface Move {
  /** `move`, `add`, `promote`, `remove`, `select`, `pass`, `swap`, or another such as `vote`. `other` marks no choice. */
  readonly kind: string;
  readonly from?: Site;
  readonly to?: Site;
  readonly piece?: string;
  /** What else was chosen, such as the text of a vote. */
  readonly detail?: string | number;
  /** The name of the track that it sows along. */
  readonly track?: string;
  /** The dice that it spends, counted from 0, and their pips together. */
  readonly dice?: readonly number[];
  readonly pips?: number;
  /** How many pieces it moves or adds, where the rules say. */
  readonly count?: number;
  /** In a stack, from 0 at the bottom: the level that it takes from or acts on, and the one that it moves to. */
  readonly level?: number;
  readonly toLevel?: number;
  /** What it gives the piece. The `state` of a large piece or a domino is the way that it lies. */
  readonly state?: number;
  readonly rotation?: number;
  readonly value?: number;
  /** The number after `#` in its notation, which it has if no other field tells it from an earlier move. */
  readonly copy?: number;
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

/** The shapes of the rules that follow a record's actions. */
export function consequenceShapes(rt: Runtime, record: Uint8Array): number[] {
  const words = new Int32Array(record.buffer, record.byteOffset, record.length / 4);
  const shapes: (number | undefined)[] = [];
  for (let at = HEADER.bytes / 4; at < words.length; at += itemAt(rt, words, at)?.size ?? 1)
    if (words[at] < 0) shapes.push(rt.use(Actions).shapes.get(~words[at]));
  return shapes.filter((shape) => shape !== undefined);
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

const PIECE_KINDS = ["move", "add", "promote", "remove", "select"];

/** For each number of a move, the operands of its main action that may hold it. A negative operand is not given. */
export function qualifyingOperands(rt: Runtime) {
  const ifStacked = (...names: string[]) => (rt.use(Pieces).stacked ? names : []);
  return {
    ...{ count: ["count"], level: ifStacked("levelFrom", "level"), toLevel: ifStacked("levelTo") },
    ...{ state: ["state"], rotation: ["rotation"], value: ["value"] },
  };
}

/** Whether a move of this kind takes its numbers from its main action. Other kinds have theirs as their `detail`. */
export const handlesPieces = (kind: string): boolean => PIECE_KINDS.includes(kind);

/** The mark that an action sets, if it is one that does. */
export const markSetBy = ({ spec, operands }: Variant): string | undefined =>
  spec.name === "set trait" ? String(operands.trait) : undefined;

export const spendsDice = ({ spec }: Variant): boolean => spec.name === "spend dice";

/** By the number of its function, the track that a consequence sows along. */
export const tracksByConsequence = (rt: Runtime): Map<number, string> =>
  new Map(
    [...rt.use(Actions).shapes].flatMap(([number, shape]) =>
      shape in rt.rules.sownTracks ? [[number, rt.rules.sownTracks[shape]] as const] : [],
    ),
  );

function numbersOf(rt: Runtime, { description, operands }: Item): Partial<Move> {
  if (!handlesPieces(description.kind)) return {};
  const numbers = Object.entries(qualifyingOperands(rt)).map(
    ([field, names]) => [field, names.map((name) => operands[name]).find((one) => one !== undefined)] as const,
  );
  return Object.fromEntries(numbers.filter(([, number]) => Number(number) >= 0));
}

/** Beyond this many, the moves that are kept for reuse are forgotten. */
const MOST_KNOWN = 200_000;

/** Names the moves of one game. The same actions come up again and again, so each is put into words only once. */
class Namer {
  private readonly known = new Map<number | string, Move>();
  /** Each move as it is with one action more. */
  private readonly refinements = new WeakMap<Move, Map<number | string, Move>>();
  private readonly variants: Actions["variants"];
  /** The numbers of the actions that can say more about a move than its main action does. */
  private readonly telling: ReadonlySet<number>;

  private readonly tracks: ReadonlyMap<number, string>;

  constructor(private readonly rt: Runtime) {
    this.tracks = tracksByConsequence(rt);
    this.variants = rt.use(Actions).variants;
    this.telling = new Set([...this.variants].flatMap(([i, one]) => (spendsDice(one) || markSetBy(one) ? i : [])));
  }

  /** The move of the record at a word, named for its main action: the one that was chosen, or else its first. */
  moveAt(words: Int32Array, record: number): Move {
    const [start, end] = [record + HEADER.bytes / 4, record + words[record + HEADER.actionsEnd / 4] / 4];
    let main = -1;
    for (let at = start; at < end; at += 1 + this.operandsAt(words, at)) {
      if (words[at] < 0) continue;
      if (main < 0 || words[at] & 1) main = at;
      if (words[at] & 1) break;
    }
    if (main < 0) return Object.freeze({ kind: "other", notation: "other" });
    let move = this.named(words, main);
    if (this.telling.size > 0)
      for (let at = start; at < end; at += 1 + this.operandsAt(words, at))
        if (at !== main && this.telling.has(words[at] >> 1)) move = this.refined(move, words, at);
    if (this.tracks.size > 0)
      for (let at = end; at < record + words[record + HEADER.size / 4] / 4; at += 1 + this.operandsAt(words, at))
        if (this.tracks.has(~words[at])) return this.refined(move, words, at);
    return move;
  }

  private refined(move: Move, words: Int32Array, at: number): Move {
    const key = keyOf(words, at, at + 1 + this.operandsAt(words, at));
    const known = this.refinements.get(move) ?? new Map<number | string, Move>();
    const found = known.get(key);
    if (found) return found;
    const refined = Object.freeze({ ...move, ...this.toldBy(words, at, move) });
    if (known.size >= MOST_KNOWN) known.clear();
    this.refinements.set(move, known.set(key, refined));
    return refined;
  }

  /** The track that an item sows along, the dice that it spends, or the mark that it sets where the move ends. */
  private toldBy(words: Int32Array, at: number, { to }: Move): Partial<Move> {
    const item = itemAt(this.rt, words, at);
    if (!item) return { track: this.tracks.get(~words[at]) };
    const { first, which, pips, value } = item.operands as Readonly<Record<string, number>>;
    const mark = markSetBy(this.variants.get(words[at] >> 1) as Variant);
    if (mark) return to && partsOf(this.rt, item.description).to === to && value >= 0 ? { [mark]: value } : {};
    return { dice: Object.freeze([0, 1, 2].flatMap((bit) => ((which >> bit) & 1 ? first + bit : []))), pips };
  }

  private operandsAt(words: Int32Array, at: number): number {
    return this.variants.get(words[at] >> 1)?.stored.length ?? 0;
  }

  private named(words: Int32Array, at: number): Move {
    const key = keyOf(words, at, at + 1 + this.operandsAt(words, at));
    const known = this.known.get(key);
    if (known) return known;
    const item = itemAt(this.rt, words, at);
    const parts = {
      ...partsOf(this.rt, item?.description ?? { kind: "other" }),
      ...(item && numbersOf(this.rt, item)),
    };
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

/** Moves that read alike are numbered. See `qualified` for what tells them apart. */
export function readChoices(rt: Runtime, bytes: Uint8Array): Choices {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const namer = rt.use(Namer);
  const moves: Move[] = [];
  const records: Uint8Array[] = [];
  for (let at = 0; at < words.length; at += words[at + HEADER.size / 4] / 4) {
    moves.push(namer.moveAt(words, at));
    records.push(bytes.subarray(4 * at, 4 * at + words[at + HEADER.size / 4]));
  }
  return { moves: numbered(moves), bytes, records };
}
