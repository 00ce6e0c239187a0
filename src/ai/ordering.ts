import { HEADER } from "../manifest/index.js";
import type { Model } from "./evaluation/model.js";
import type { PieceList } from "./evaluation/piece-list.js";
import { actionOf } from "./rollout.js";
import type { Simulator } from "./simulator.js";

const FIRST = 1 << 30;
const CAPTURE = 1 << 28;
const KILLER = 1 << 26;
const MOST_HISTORY = 1 << 20;
const LOOKS = 256;
/** Past this many moves of one position, the rest are not sorted unless they stand out. */
const SORTED = 24;

/**
 * The lists of moves along a line of search, and the order in which to try them. Whether a move captures shows only once
 * it is made, so this learns which looks of a record tend to: its size, and whether a piece stands where it ends.
 */
export class Ordering {
  /** The lists lie one after another, and an entry is named by its place. */
  records = new Int32Array(1024);
  /** Each entry's place among the legal moves. */
  places = new Int32Array(1024);
  private merits = new Int32Array(1024);
  private actions = new Int32Array(1024);
  private looks = new Int32Array(1024);
  private readonly history = new Int32Array(1 << 16);
  private readonly killers: Int32Array;
  private readonly tried = new Float64Array(LOOKS);
  private readonly captured = new Float64Array(LOOKS);
  /** The looks that have ever captured. */
  private readonly capturing: number[] = [];

  constructor(
    private readonly sim: Simulator,
    private readonly pieceList: PieceList,
    private readonly model: Model,
    plies: number,
  ) {
    this.killers = new Int32Array(2 * plies).fill(-1);
  }

  /**
   * Enters the records between two addresses from entry `first` on, and gives where they end. It leaves out those whose
   * look captures less often than `odds`. `favourite` is the place of the move to try first.
   */
  enter(start: number, end: number, first: number, ply: number, favourite: number, odds: number): number {
    const { sim, pieceList, tried, captured, killers } = this;
    const { words, mover } = sim;
    const { worths } = this.model;
    if (first + (end - start) / HEADER.bytes > this.records.length) this.grow(first + (end - start) / HEADER.bytes);
    let entry = first;
    for (let record = start, place = 0; record < end; record += words[record >> 2], place++) {
      const from = words[(record + HEADER.from) >> 2];
      const to = words[(record + HEADER.to) >> 2];
      const victim = from === to ? 0 : pieceList.kindOn(to);
      const size = words[record >> 2] + 5 * words[(record + HEADER.actionsEnd) >> 2];
      const look = ((size >> 1) & (LOOKS - 2)) | (victim === 0 ? 0 : 1);
      if (captured[look] + 1 < odds * (tried[look] + 1)) continue;
      const action = actionOf(mover, from, to);
      let merit = this.history[action];
      if (place === favourite) merit = FIRST;
      else if (2 * captured[look] > tried[look])
        merit = CAPTURE + ((4096 * worths[victim] - 256 * worths[pieceList.kindOn(from)]) << 8) + (merit >> 8);
      else if (action === killers[2 * ply]) merit = KILLER + 1;
      else if (action === killers[2 * ply + 1]) merit = KILLER;
      this.records[entry] = record;
      this.places[entry] = place;
      this.actions[entry] = action;
      this.looks[entry] = look;
      this.merits[entry++] = merit;
    }
    return entry;
  }

  /** Brings the most promising of the entries from `entry` up to `last` to the front. */
  promote(first: number, entry: number, last: number): void {
    const { merits } = this;
    if (entry - first > SORTED && merits[entry - 1] <= 0) return;
    let best = entry;
    for (let other = entry + 1; other < last; other++) if (merits[other] > merits[best]) best = other;
    if (best === entry) return;
    swap(merits, entry, best);
    swap(this.records, entry, best);
    swap(this.places, entry, best);
    swap(this.actions, entry, best);
    swap(this.looks, entry, best);
  }

  /** Whether nothing but its history speaks for a move. */
  isPlain(entry: number): boolean {
    return this.merits[entry] < KILLER;
  }

  /** Whether any look has captured as often as `odds`, or may yet. */
  expectsCaptures(odds: number): boolean {
    const { capturing, captured, tried } = this;
    for (let i = 0; i < capturing.length; i++) if (captured[capturing[i]] >= odds * tried[capturing[i]]) return true;
    return capturing.length === 0;
  }

  noteMade(entry: number, captures: boolean): void {
    this.tried[this.looks[entry]]++;
    if (captures && this.captured[this.looks[entry]]++ === 0) this.capturing.push(this.looks[entry]);
  }

  /** Notes that a move was better than all those before it in its list. */
  noteBest(first: number, entry: number, ply: number, depth: number): void {
    const { killers, actions } = this;
    const bonus = Math.min(depth * depth, 400) * 64;
    this.nudge(actions[entry], 4 * bonus);
    for (let other = first; other < entry && other < first + 8; other++) this.nudge(actions[other], -bonus);
    const look = this.looks[entry];
    if (killers[2 * ply] === actions[entry] || 2 * this.captured[look] > this.tried[look]) return;
    killers[2 * ply + 1] = killers[2 * ply];
    killers[2 * ply] = actions[entry];
  }

  private nudge(action: number, bonus: number): void {
    this.history[action] += bonus - (this.history[action] * Math.abs(bonus)) / MOST_HISTORY;
  }

  private grow(needed: number): void {
    for (const name of ["records", "places", "merits", "actions", "looks"] as const) {
      const larger = new Int32Array(2 * Math.ceil(needed));
      larger.set(this[name]);
      this[name] = larger;
    }
  }
}

function swap(items: Int32Array, a: number, b: number): void {
  const held = items[a];
  items[a] = items[b];
  items[b] = held;
}
