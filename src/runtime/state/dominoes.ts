import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import { Footprints } from "../footprints.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";

/** A domino covers eight cells, four for each end. */
const CELLS_PER_END = 4;

/** The features of a game that asks for the line of play, and of one that compares pips. */
export const LINE_OF_PLAY = "line of play";
export const MATCHED_PIPS = "matched pips";

/** The bag of dominoes that are not yet in play, and the pips of those on the board. */
export class Dominoes {
  readonly inUse: boolean;
  private readonly drawn: Field;
  private readonly ends: Table;

  constructor(private readonly rt: Runtime) {
    const { pieces } = rt.equipment;
    this.inUse = pieces.some(({ form }) => form === "domino");
    this.drawn = rt.layout.field("drawn dominoes", { role: "rules", width: "u8", length: pieces.length });
    this.ends = new Table(pieces.flatMap(({ form, faces }) => (form === "domino" && faces ? faces : [-1, -1])));
  }

  /** -1 for a piece that is no domino. */
  pips(piece: Int, end: Int): Expr {
    return this.ends.get(ir.int(piece).mul(2).add(end));
  }

  isDomino(piece: Int): Expr {
    return this.pips(piece, 0).ge(0);
  }

  /** As in Ludii, the bag of a game with dominoes also holds one of every other kind of piece. */
  forEachInBag(body: (piece: Expr) => void): void {
    if (this.inUse) ir.range(1, this.drawn.length, (piece) => ir.unless(this.drawn.get(piece), () => body(piece)));
  }

  countInBag(): Expr {
    const count = ir.variable(0);
    this.forEachInBag(() => count.increment());
    return ir.hold(count);
  }

  /**
   * Notes that a piece has come to a site. A domino that is added has the value 1 in a hand, and on the board its cells
   * have its pips as their values. Where dominoes are laid in a line, so has one that moves, and the cells have its
   * number as their count. In Ludii only the line of play brings that about, and an added domino never has the count.
   */
  arrive(piece: Expr, anchor: Int, state: Int, isMoved: boolean): void {
    const { rt } = this;
    const isLaid = rt.options.asLudii ? isMoved && rt.has(LINE_OF_PLAY) : rt.has(LINE_OF_PLAY) || rt.has(MATCHED_PIPS);
    ir.when(this.isDomino(piece), () => {
      this.drawn.set(1, piece);
      if (isMoved && !isLaid) return;
      const cells = rt.use(Footprints).cells(piece, anchor, state);
      rt.use(Pieces).at("Cell", anchor).set("value", 1);
      ir.range(0, cells.length, (i) => {
        const place = rt.use(Pieces).at("Cell", cells.at(i));
        place.set("value", this.pips(piece, i.ge(CELLS_PER_END)));
        if (isLaid) place.setCount(piece);
      });
    });
  }

  /** The number of the domino that covers a cell. */
  covering(cell: Int): Expr {
    return this.rt.use(Pieces).at("Cell", cell).height();
  }
}
