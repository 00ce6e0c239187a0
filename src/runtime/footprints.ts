/** The cells that large pieces cover. Such a piece is stored at one cell, its anchor, and its state gives its pose. */
import { type Expr, type Int, ir, Lists, type Row, Table } from "../ir/index.js";
import type { Runtime } from "./runtime.js";
import { Pieces } from "./state/pieces.js";

/** Pieces are offered in four poses for each of their walks, whatever the tiling. */
const POSES_PER_WALK = 4;

export class Footprints {
  private readonly poses: Table;

  constructor(private readonly rt: Runtime) {
    this.poses = new Table(
      rt.equipment.pieces.map(({ walks = [] }) => walks.length * POSES_PER_WALK),
      0,
    );
  }

  /** In how many poses a piece can be laid; 0 for one that is not large. */
  posesOf(piece: Int): Expr {
    return this.poses.get(piece);
  }

  /** The anchor first. There are none if the piece is not large, or does not fit on the board. */
  cells(piece: Int, anchor: Int, state: Int): Row {
    const { lists, firstRow, lastPose, cells } = this.rt.memo("footprints", () => this.measure());
    const first = firstRow.get(piece);
    const row = first.add(ir.int(state).atLeast(0).atMost(lastPose.get(piece)).mul(cells)).add(anchor);
    return lists.get(first.ge(0).and(ir.int(anchor).below(cells)).select(row, -1));
  }

  /** For each kind of piece, each pose that it is offered in, and each anchor: what `cells` gives. Like shapes share one list. */
  get posesByPiece(): readonly (readonly (readonly (readonly number[])[])[])[] {
    const { lists, firstRow, lastPose, cells } = this.rt.memo("footprints", () => this.measure());
    const shapes = new Map<number, (readonly number[])[][]>();
    return firstRow.values.map((first, piece) => {
      const rows = (_: unknown, pose: number) => {
        const start = first + Math.min(pose, lastPose.values[piece]) * cells;
        return lists.lists.slice(start, start + cells);
      };
      if (!shapes.has(first)) shapes.set(first, Array.from({ length: this.poses.values[piece] }, rows));
      return shapes.get(first) ?? [];
    });
  }

  /** Marks the cells of a piece as taken, with a count of 1, or as free, with 0. */
  cover(piece: Int, anchor: Int, state: Int, count: Int): void {
    const pieces = this.rt.use(Pieces);
    if (pieces.covering) this.cells(piece, anchor, state).forEach((cell) => pieces.at("Cell", cell).setCount(count));
  }

  /** Pieces of one shape share their rows. A last pose, of the anchor alone, stands for every higher state. */
  private measure() {
    const { topology, pieces } = this.rt.equipment;
    const cells = topology.count("Cell");
    const facings = topology.supported("Cell", "Orthogonal").length;
    const rows: number[][] = [];
    const starts = new Map<string, number>();
    const firstRows = pieces.map(({ walks }) => {
      if (!walks) return -1;
      const shape = walks.join(";");
      if (!starts.has(shape)) {
        starts.set(shape, rows.length);
        for (let pose = 0; pose <= walks.length * facings; pose++)
          for (let cell = 0; cell < cells; cell++) rows.push(topology.footprint(cell, walks, pose));
      }
      return starts.get(shape) ?? -1;
    });
    const lastPoses = pieces.map(({ walks = [] }) => walks.length * facings);
    return { lists: new Lists(rows), firstRow: new Table(firstRows), lastPose: new Table(lastPoses, 0), cells };
  }
}
