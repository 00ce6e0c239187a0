/** What some random play shows of a game. */
import { HEADER } from "../../manifest/index.js";
import type { Simulator } from "../simulator.js";
import { kindOf, PieceList } from "./piece-list.js";

export class Survey {
  plies = 0;
  /** The sum of the legal moves in all positions, and of those among them that start where they end. */
  moves = 0;
  placements = 0;
  captures = 0;
  /** The height of the tallest stack. */
  tallest = 1;
  /** At the start: by owner the slots of their pieces on the board, and for each pair of sides whether they are allies. */
  homes: number[][] = [];
  allies: boolean[][] = [];
  /** The greatest lead in score, or with one player the greatest score. */
  scoreSpread = 0;
  /** By kind, summed over all positions. */
  private readonly pieces: Float64Array;
  private readonly movesByKind: Float64Array;
  private readonly pieceList: PieceList;
  private readonly tops: Int32Array;

  constructor(private readonly sim: Simulator) {
    this.pieceList = new PieceList(sim);
    this.pieces = new Float64Array(sim.game.equipment.pieces.length);
    this.movesByKind = new Float64Array(this.pieces.length);
    this.tops = new Int32Array(this.pieceList.slotCount);
  }

  get captureRate(): number {
    return this.captures / Math.max(1, this.plies);
  }

  get placementRate(): number {
    return this.placements / Math.max(1, this.moves);
  }

  /** How many pieces of these kinds there are in a position, on average. */
  number(kinds: readonly number[]): number {
    return kinds.reduce((sum, kind) => sum + this.pieces[kind], 0) / Math.max(1, this.plies);
  }

  /** The moves that a piece of these kinds has on its owner's turn, on average. Undefined if too few were seen. */
  mobility(kinds: readonly number[]): number | undefined {
    const pieces = this.number(kinds) * this.plies;
    const moves = kinds.reduce((sum, kind) => sum + this.movesByKind[kind], 0);
    return pieces < 20 ? undefined : (moves * this.sim.players) / pieces;
  }

  noteStart(): void {
    const { sim, pieceList } = this;
    const { pieces, boardSites } = sim.game.equipment;
    pieceList.read();
    this.homes = Array.from({ length: sim.players + 2 }, () => []);
    for (let i = 0; i < pieceList.length; i++)
      if (pieceList.slots[i] < boardSites)
        this.homes[pieces[kindOf(pieceList.codes[i])].owner].push(pieceList.slots[i]);
    this.allies = this.homes.map((_, side) => this.homes.map((_, other) => sim.areAllies(side, other)));
  }

  /** Looks at the live state, and makes the move at a place from 0 up to 1 in the list. */
  step(place: number): void {
    const { sim, pieceList, tops } = this;
    const { mover, base, words } = sim;
    pieceList.read();
    tops.fill(0);
    for (let i = 0; i < pieceList.length; i++) {
      this.pieces[kindOf(pieceList.codes[i])] += pieceList.counts[i];
      this.tallest = Math.max(this.tallest, pieceList.levels[i] + 1);
      tops[pieceList.slots[i]] ||= kindOf(pieceList.codes[i]);
    }
    const end = sim.list(base);
    const records: number[] = [];
    for (let record = base; record < end; record = sim.next(record)) {
      const from = words[(record + HEADER.from) >> 2];
      if (from === words[(record + HEADER.to) >> 2]) this.placements++;
      else if (from >= 0 && from < sim.game.equipment.boardSites) this.movesByKind[tops[from]]++;
      records.push(record);
    }
    const held = pieceList.heldAgainst(mover);
    sim.play(records[Math.floor(place * records.length)], end);
    pieceList.read();
    this.captures += Number(pieceList.heldAgainst(mover) < held);
    this.moves += records.length;
    this.plies++;
    const scoresAt = sim.manifest.fields.score.address >> 2;
    const rival = sim.players > 1 ? words[scoresAt + (mover % sim.players) + 1] : 0;
    if (scoresAt >= 0) this.scoreSpread = Math.max(this.scoreSpread, Math.abs(words[scoresAt + mover] - rival));
  }
}
