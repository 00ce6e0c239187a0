/**
 * A game's module as a search drives it: one live state, and a stack that the caller keeps in the module's memory from
 * `base` on. Addresses count bytes. Nothing here allocates once `run` has begun.
 */

import type { Chance, Exports, Game, Machine, State } from "../engine/index.js";
import type { Manifest } from "../manifest/index.js";
import { FLAGS, HEADER } from "../manifest/index.js";
import { Heap } from "./heap.js";

/** A memory cannot shrink, so one with a larger heap is not kept for the next simulator. */
const MOST_IDLE_BYTES = 1 << 24;

export class Simulator {
  readonly manifest: Manifest;
  readonly players: number;
  /** After the start. */
  readonly hasChance: boolean;
  /** Where the caller's stack begins. */
  readonly base: number;
  /** The memory beyond the module's stacks. */
  readonly heap = new Heap((buffer) => this.look(buffer));
  /** The instance at hand, which is another after the rules have failed or run out of room. */
  exports = {} as Exports;
  /** Views of the module's memory. They hold only during `run`, and until the heap grows. */
  bytes: Uint8Array = new Uint8Array();
  words: Int32Array = new Int32Array();
  /** The two halves of the position's key, after `readKey`. */
  keyLow = 0;
  keyHigh = 0;
  reals: Float64Array = new Float64Array();
  private readonly machine: Machine;
  private readonly moverAt: number;
  private readonly nextAt: number;
  private readonly activeAt: number;
  private readonly ranksAt: number;
  private readonly seatsAt: number;
  private readonly teamsAt: number;

  constructor(readonly game: Game) {
    this.manifest = game.manifest;
    this.players = game.players;
    this.hasChance = game.manifest.features.chanceInPlay;
    this.machine = game.machine.fork();
    this.base = this.machine.top + 8;
    const { mover, next, active, rank, seat, team } = game.manifest.fields;
    this.moverAt = mover.address >> 2;
    this.nextAt = next.address >> 2;
    this.activeAt = active.address >> 2;
    this.ranksAt = rank.address >> 3;
    this.seatsAt = seat.address;
    this.teamsAt = team.address;
  }

  /**
   * Runs `work` with `state` live. If the module runs out of room, `work` starts again on an empty stack. The outcomes
   * of chance come from `chance`, until `seed` is called.
   */
  run<T>(state: State | undefined, work: () => T, chance?: Chance): T {
    const enter = (exports: Exports) => {
      if (exports !== this.exports) {
        this.exports = exports;
        this.heap.moveTo(exports.memory, exports.frameLimit.value);
      }
      exports.useChance(1, 0, 0);
      return work();
    };
    return this.machine.run(state, enter, chance);
  }

  /** Gives up its memory, and must not be used again. */
  release(): void {
    if (this.heap.bytes <= MOST_IDLE_BYTES) this.game.machine.takeBack(this.machine);
  }

  private look(buffer: ArrayBuffer): void {
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.reals = new Float64Array(buffer);
  }

  /** Hands chance to the module's own generator, which playouts need. Both numbers have 32 bits. */
  seed(seed: number, stream: number): void {
    this.exports.useChance(0, seed, stream);
  }

  /** Takes chance back from the module's generator. */
  hostChance(): void {
    this.exports.useChance(1, 0, 0);
  }

  /** Sets up the game. Its chance comes from the host, whatever came before. */
  start(): void {
    // A subgame reads what it takes over from there.
    this.bytes.fill(0, this.machine.top, this.machine.top + 1024);
    this.exports.start();
  }

  /** Copies out the live state, which has been reached from `parent`. */
  snapshot(parent: State | undefined): State {
    return this.machine.save(this.bytes, parent);
  }

  get mover(): number {
    return this.words[this.moverAt];
  }

  get isOver(): boolean {
    return this.words[this.activeAt] === 0;
  }

  /** Who plays a side, which a swap changes. */
  seatOf(side: number): number {
    return this.seatsAt < 0 ? side : this.bytes[this.seatsAt + side];
  }

  sideOf(seat: number): number {
    let side = 1;
    while (side < this.players && this.seatOf(side) !== seat) side++;
    return side;
  }

  areAllies(side: number, other: number): boolean {
    if (side === other || this.teamsAt < 0) return side === other;
    const team = this.bytes[this.teamsAt + side];
    return team !== 0 && team === this.bytes[this.teamsAt + other];
  }

  /** 0 until the side has finished. */
  rankOf(side: number): number {
    return this.reals[this.ranksAt + side];
  }

  /** What a side that has finished has won: 1 for the first place, 0 for the last. */
  pointsOf(side: number): number {
    const rank = this.rankOf(side);
    if (this.players === 1) return rank === 1 ? 1 : 0;
    return rank === 0 ? 0.5 : Math.max(0, Math.min(1, (this.players - rank) / (this.players - 1)));
  }

  /** Writes the records of the legal moves, and gives the address where they end. Dice are rolled anew each time. */
  list(free: number): number {
    return this.exports.listAt(free);
  }

  /** How many moves a side would have if it were to move. */
  countMoves(side: number, free: number): number {
    const { words, moverAt, nextAt } = this;
    const mover = words[moverAt];
    const swapsNext = nextAt >= 0 && words[nextAt] === side;
    words[moverAt] = side;
    if (swapsNext) words[nextAt] = mover;
    const end = this.list(free);
    words[moverAt] = mover;
    if (swapsNext) words[nextAt] = side;
    let count = 0;
    for (let record = free; record < end; record += words[record >> 2]) count++;
    return words[(free + HEADER.flags) >> 2] & FLAGS.forced ? 0 : count;
  }

  /** The address of the record after this one. */
  next(record: number): number {
    return record + this.words[record >> 2];
  }

  /** Copies records to the stack, and gives the address where they end. */
  put(records: Uint8Array, free: number): number {
    this.bytes.set(records, free);
    return free + records.length;
  }

  play(record: number, free: number): void {
    this.exports.playAt(record, free);
  }

  /** Plays at most `limit` random moves, and gives their number. Their trail is left at `free`. */
  playOut(free: number, limit: number): number {
    return this.exports.playOutAt(free, limit);
  }

  /** Copies the live state to the stack, and gives the address where the copy ends. */
  save(free: number): number {
    return this.exports.saveAt(free);
  }

  restore(copy: number): void {
    this.exports.restoreFrom(copy);
  }

  /** Works out `positionKey`, without the dice behind a list of moves. */
  readKey(): void {
    const at = this.base - 8;
    this.exports.keyAt(at);
    this.keyLow = this.words[at >> 2];
    this.keyHigh = this.words[(at >> 2) + 1];
  }

  /** A hash of the words between two addresses, such as a list of moves. */
  signature(start: number, end: number): number {
    const { words } = this;
    let hash = 0;
    for (let at = start >> 2; at < end >> 2; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 0x2c1b3c6d) + 1;
    return hash | 0;
  }
}
