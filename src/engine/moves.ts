/** Moves as plain values, read from the records that a module writes. */

import {
  type Description,
  fillTemplate,
  HEADER,
  handlesPieces,
  type MoveParts,
  notate,
  qualifyingOperands,
  type SiteName,
} from "../manifest/index.js";
import type { Game } from "./game.js";
import { wordsOf } from "./words.js";

export interface Move extends MoveParts {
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
export class Choices {
  private split: readonly Uint8Array[] | undefined;
  private view: Int32Array | undefined;
  private naming: boolean | undefined;

  constructor(
    readonly moves: readonly Move[],
    /** All their records. */
    readonly bytes: Uint8Array,
    /** Where each record starts, and where the last one ends. */
    private readonly starts: readonly number[],
  ) {}

  get records(): readonly Uint8Array[] {
    this.split ??= this.moves.map((_, index) => this.recordAt(index));
    return this.split;
  }

  get words(): Int32Array {
    this.view ??= wordsOf(this.bytes);
    return this.view;
  }

  /** Whether a move may bring a piece into play, so that its name can depend on more than its record. */
  get mayNamePiece(): boolean {
    this.naming ??= this.moves.some(({ kind }) => kind === "add" || kind === "promote" || kind === "other");
    return this.naming;
  }

  recordAt(index: number): Uint8Array {
    return this.bytes.subarray(this.starts[index], this.starts[index + 1]);
  }

  /** The same records under other names. */
  renamed(moves: readonly Move[]): Choices {
    return new Choices(moves, this.bytes, this.starts);
  }
}

export interface Item {
  readonly description: Description;
  readonly operands: Readonly<Record<string, unknown>>;
  readonly size: number;
}

/** The item that starts at a word, or undefined for a consequence. */
export function itemAt(game: Game, words: Int32Array, at: number): Item | undefined {
  const form = game.manifest.actions[words[at] >> 1];
  if (!form) return undefined;
  const { fixed, stored, template } = form;
  const values = words.subarray(at + 1, at + 1 + stored.length);
  const operands = { ...fixed, ...Object.fromEntries(stored.map((name, i) => [name, values[i]])) };
  return { description: fillTemplate(template, values), operands, size: 1 + stored.length };
}

/** Each action of a record, before its consequences. */
export function* actionsOf(game: Game, record: Uint8Array): Generator<Item & { isDecision: boolean }> {
  const words = new Int32Array(record.buffer, record.byteOffset, record.length / 4);
  for (let at = HEADER.bytes / 4; at < words[HEADER.actionsEnd / 4] / 4; ) {
    const item = itemAt(game, words, at);
    if (item) yield { ...item, isDecision: (words[at] & 1) === 1 };
    at += item?.size ?? 1;
  }
}

/** The numbers of the consequences that follow a record's actions. */
export function consequencesOf(game: Game, record: Uint8Array): number[] {
  const words = new Int32Array(record.buffer, record.byteOffset, record.length / 4);
  const numbers: number[] = [];
  for (let at = HEADER.bytes / 4; at < words.length; at += itemAt(game, words, at)?.size ?? 1)
    if (words[at] < 0) numbers.push(~words[at]);
  return numbers;
}

export function partsOf(game: Game, { kind, from, to, piece, detail }: Description): MoveParts {
  const site = (name: SiteName) => game.sites.get(name.type, name.index);
  return {
    kind,
    ...(from && { from: site(from) }),
    ...(to && { to: site(to) }),
    ...(piece !== undefined && { piece: game.equipment.pieces[piece]?.name ?? String(piece) }),
    ...(detail !== undefined && { detail }),
  };
}

/** The notation of the action at an address of a module's memory. */
export function notateItem(game: Game, memory: Uint8Array, address: number): string {
  const item = itemAt(game, new Int32Array(memory.buffer), address / 4);
  return notate(partsOf(game, item?.description ?? { kind: "other" }));
}

const [FLAT_OPERANDS, STACKED_OPERANDS] = [false, true].map((stacked) => Object.entries(qualifyingOperands(stacked)));

export function numbersOf(game: Game, { description, operands }: Item): Partial<Move> {
  if (!handlesPieces(description.kind)) return {};
  const numbers = (game.manifest.pieces.stacked ? STACKED_OPERANDS : FLAT_OPERANDS).map(
    ([field, names]) => [field, names.map((name) => operands[name]).find((one) => one !== undefined)] as const,
  );
  return Object.fromEntries(numbers.filter(([, number]) => Number(number) >= 0));
}
