import type { Simulator } from "../simulator.js";

/** States from this number on are not told apart. */
export const STATES = 8;
/** A piece is on top, or buried under one of its owner's, or held under another's. */
const LAYERS = ["top", "buried", "held"] as const;

/** A code names all that is told apart about a piece. */
export const codeCount = (kinds: number): number => kinds * STATES * 4;
export const kindOf = (code: number): number => code >> 5;
export const stateOf = (code: number): number => (code >> 2) & (STATES - 1);
export const layerOf = (code: number): (typeof LAYERS)[number] => LAYERS[code & 3];

/** The pieces of a simulator's live state, read into flat arrays. Dice are left out. */
export class PieceList {
  readonly slotCount: number;
  length = 0;
  readonly slots: Int32Array;
  readonly levels: Int32Array;
  readonly codes: Int32Array;
  readonly counts: Int32Array;
  /** By owner, the sites of the board that they hold. */
  readonly held: Int32Array;
  /** By kind; -1 for a die. */
  private readonly owners: Int8Array;
  private readonly boardSites: number;
  private readonly whatAt: number;
  private readonly isWide: boolean;
  private readonly stateAt: number;
  private readonly countAt: number;
  private readonly heightAt: number;
  private readonly rowBytes: number;

  constructor(private readonly sim: Simulator) {
    const { equipment } = sim.game;
    const { nowhere, fields, amount, stacked, counted } = sim.manifest.pieces;
    this.slotCount = nowhere;
    const most = nowhere + (stacked ? 1024 : 0);
    this.slots = new Int32Array(most);
    this.levels = new Int32Array(most);
    this.codes = new Int32Array(most);
    this.counts = new Int32Array(most).fill(1);
    this.held = new Int32Array(sim.players + 2);
    this.owners = Int8Array.from(equipment.pieces, (piece) => (piece.form === "die" ? -1 : piece.owner));
    this.boardSites = equipment.boardSites;
    this.whatAt = fields.what.address;
    this.isWide = fields.what.width === "u16";
    this.stateAt = fields.state.address;
    this.countAt = counted ? amount.address : -1;
    this.heightAt = stacked ? amount.address : -1;
    this.rowBytes = sim.manifest.layout.rowBytes;
  }

  read(): void {
    const { bytes, words } = this.sim;
    const { slotCount, held, whatAt, heightAt, countAt, owners, isWide } = this;
    for (let owner = 0; owner < held.length; owner++) held[owner] = 0;
    this.length = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      if (heightAt >= 0) {
        this.readStack(slot, bytes[heightAt + 2 * slot] | (bytes[heightAt + 2 * slot + 1] << 8));
        continue;
      }
      const kind = isWide ? this.kindAt(slot, 0) : bytes[whatAt + slot];
      if (kind === 0 || !(owners[kind] >= 0)) continue;
      if (countAt >= 0) this.counts[this.length] = words[(countAt >> 2) + slot];
      this.add(slot, kind, 0, 0);
    }
  }

  /** The sites that the other players hold. If a move lessens them, it is a capture. */
  heldAgainst(side: number): number {
    const { held } = this;
    let sum = 0;
    for (let owner = 1; owner < held.length - 1; owner++) sum += held[owner];
    return sum - held[side];
  }

  private readStack(slot: number, height: number): void {
    if (height === 0) return;
    const { owners } = this;
    const holder = owners[this.kindAt(slot, height - 1)];
    for (let level = height - 1; level >= 0 && this.length < this.slots.length; level--) {
      const kind = this.kindAt(slot, level);
      if (kind === 0 || !(owners[kind] >= 0)) continue;
      this.add(slot, kind, level, level === height - 1 ? 0 : owners[kind] === holder ? 1 : 2);
    }
  }

  private kindAt(slot: number, level: number): number {
    const { bytes } = this.sim;
    const row = this.whatAt + level * this.rowBytes;
    return this.isWide ? bytes[row + 2 * slot] | (bytes[row + 2 * slot + 1] << 8) : bytes[row + slot];
  }

  private add(slot: number, kind: number, level: number, layer: number): void {
    const state = this.stateAt < 0 ? 0 : this.sim.words[((this.stateAt + level * this.rowBytes) >> 2) + slot];
    this.slots[this.length] = slot;
    this.levels[this.length] = level;
    this.codes[this.length++] = (kind << 5) | ((state >>> 0 < STATES ? state : STATES - 1) << 2) | layer;
    if (layer === 0 && slot < this.boardSites) this.held[this.owners[kind]]++;
  }
}
