/** What some random play shows of a game. It picks the inputs of the evaluation, and is stored with a model. */
import { type Field, HEADER, type Manifest } from "../../manifest/index.js";
import type { Simulator } from "../simulator.js";
import { kindOf, PieceList } from "./piece-list.js";

/** An item of the state that is no piece's, such as a score or a phase, with the least and the most that it held. */
export interface Scalar {
  readonly name: string;
  readonly index: number;
  readonly least: number;
  readonly most: number;
}

export interface Survey {
  /** The shares of the moves made that took a piece, and that did more to the board than add to it. */
  readonly captureRate: number;
  readonly changeRate: number;
  /** The share of the legal moves that start where they end. */
  readonly placementRate: number;
  /** The mean number of moves in a game, as far as one was followed. */
  readonly length: number;
  /** The height of the tallest stack, and the most pieces on one site. */
  readonly tallest: number;
  readonly largestPile: number;
  /** At the start: by owner the slots of their pieces on the board, and for each pair of sides whether they are allies. */
  readonly homes: readonly (readonly number[])[];
  readonly allies: readonly (readonly boolean[])[];
  /** The greatest lead in score, or with one player the greatest score; and the greatest payoff, gained or lost. */
  readonly scoreSpread: number;
  readonly payoffSpread: number;
  readonly positions: number;
  /** By kind, summed over all positions. */
  readonly pieces: readonly number[];
  readonly movesByKind: readonly number[];
  /** The codes of the pieces that came up. */
  readonly codes: readonly number[];
  readonly scalars: readonly Scalar[];
}

const LONGEST_SCALAR = 18;
const MOST_SCALARS = 32;

export const fieldNamed = ({ layout }: Manifest, name: string): Field | undefined =>
  layout.fields.find((field) => field.name === name);

/** The lead of a side over the next, or alone its score. */
export function leadOf({ manifest, words, players }: Simulator, side: number): number {
  const at = manifest.fields.score.address >> 2;
  return at < 0 ? 0 : words[at + side] - (players > 1 ? words[at + (side % players) + 1] : 0);
}

function itemOf({ bytes, words }: Simulator, { address, width }: Field, index: number): number {
  if (width === "i32") return words[(address >> 2) + index];
  if (width === "u8") return bytes[address + index];
  if (width === "i8") return (bytes[address + index] << 24) >> 24;
  const half = bytes[address + 2 * index] | (bytes[address + 2 * index + 1] << 8);
  return width === "u16" ? half : (half << 16) >> 16;
}

export class Surveyor {
  positions = 0;
  private readonly sums = { games: 0, moves: 0, placements: 0, captures: 0, changes: 0 };
  private readonly most = { tallest: 1, largestPile: 1, scoreSpread: 0, payoffSpread: 0 };
  private start: Pick<Survey, "homes" | "allies"> = { homes: [], allies: [] };
  private readonly pieces: number[];
  private readonly movesByKind: number[];
  private readonly codes = new Set<number>();
  private readonly scalars: { field: Field; index: number; least: number; most: number }[];
  private readonly pieceList: PieceList;
  /** By slot, the code of its top piece. */
  private readonly tops: Int32Array;

  constructor(private readonly sim: Simulator) {
    const { manifest } = sim;
    this.pieceList = new PieceList(sim);
    this.pieces = sim.game.equipment.pieces.map(() => 0);
    this.movesByKind = [...this.pieces];
    this.tops = new Int32Array(this.pieceList.slotCount);
    const known = [manifest.fields.mover, manifest.fields.next, manifest.pieces.amount].map(({ name }) => name);
    this.scalars = manifest.layout.fields
      .filter(({ role }) => role === "rules" || role === "situation" || role === "position")
      .filter(({ width, length }) => width !== "i64" && width !== "f64" && length <= LONGEST_SCALAR)
      .filter((field) => !known.includes(field.name) && fieldNamed(manifest, field.name) === field)
      .flatMap((field) => Array.from({ length: field.length }, (_, index) => ({ field, index })))
      .map((item) => ({ ...item, least: Number.POSITIVE_INFINITY, most: Number.NEGATIVE_INFINITY }));
  }

  conclude(): Survey {
    const { sums, positions, pieces, movesByKind } = this;
    return {
      ...this.most,
      ...this.start,
      captureRate: sums.captures / Math.max(1, positions),
      changeRate: sums.changes / Math.max(1, positions),
      placementRate: sums.placements / Math.max(1, sums.moves),
      length: positions / Math.max(1, sums.games),
      positions,
      pieces: [...pieces],
      movesByKind: [...movesByKind],
      codes: [...this.codes].sort((a, b) => a - b),
      scalars: this.scalars
        .filter(({ least, most }) => least < most)
        .slice(0, MOST_SCALARS)
        .map(({ field: { name }, ...rest }) => ({ name, ...rest })),
    };
  }

  noteStart(): void {
    const { sim, pieceList } = this;
    const { pieces, boardSites } = sim.game.equipment;
    pieceList.read();
    const homes = Array.from({ length: sim.players + 2 }, (): number[] => []);
    for (let i = 0; i < pieceList.length; i++)
      if (pieceList.slots[i] < boardSites) homes[pieces[kindOf(pieceList.codes[i])].owner]?.push(pieceList.slots[i]);
    this.start = { homes, allies: homes.map((_, side) => homes.map((_, other) => sim.areAllies(side, other))) };
    this.sums.games++;
  }

  /** Looks at the live state, and makes the move at a place from 0 up to 1 in the list. */
  step(place: number): void {
    const { sim, pieceList, tops, sums, most } = this;
    const { mover, base, words } = sim;
    const { boardSites } = sim.game.equipment;
    let standing = this.look();
    const end = sim.list(base);
    const records: number[] = [];
    for (let record = base; record < end; record = sim.next(record)) {
      const from = words[(record + HEADER.from) >> 2];
      if (from === words[(record + HEADER.to) >> 2]) sums.placements++;
      else if (from >= 0 && from < boardSites) this.movesByKind[kindOf(tops[from])]++;
      records.push(record);
    }
    const held = pieceList.heldAgainst(mover);
    sim.play(records[Math.floor(place * records.length)], end);
    pieceList.read();
    for (let i = 0; i < pieceList.length; i++)
      if (pieceList.slots[i] < boardSites && tops[pieceList.slots[i]] === pieceList.codes[i]) standing--;
    sums.changes += Number(standing > 0);
    sums.captures += Number(pieceList.heldAgainst(mover) < held);
    sums.moves += records.length;
    this.positions++;
    most.scoreSpread = Math.max(most.scoreSpread, Math.abs(leadOf(sim, mover)));
    const payoff = sim.isOver ? fieldNamed(sim.manifest, "payoff") : undefined;
    for (let side = 1; payoff && side <= sim.players; side++)
      most.payoffSpread = Math.max(most.payoffSpread, Math.abs(sim.reals[(payoff.address >> 3) + side]) || 0);
  }

  /** Gives the number of the board's sites that are occupied. */
  private look(): number {
    const { sim, pieceList, tops, most } = this;
    let occupied = 0;
    pieceList.read();
    tops.fill(0);
    for (let i = 0; i < pieceList.length; i++) {
      const [code, slot] = [pieceList.codes[i], pieceList.slots[i]];
      const isOnBoard = slot < sim.game.equipment.boardSites;
      this.codes.add(code);
      this.pieces[kindOf(code)] += pieceList.counts[i];
      most.tallest = Math.max(most.tallest, pieceList.levels[i] + 1);
      most.largestPile = Math.max(most.largestPile, most.tallest, pieceList.counts[i]);
      occupied += Number(isOnBoard && tops[slot] === 0);
      tops[slot] ||= code;
    }
    for (const scalar of this.scalars) {
      const value = itemOf(sim, scalar.field, scalar.index);
      scalar.least = Math.min(scalar.least, value);
      scalar.most = Math.max(scalar.most, value);
    }
    return occupied;
  }
}
