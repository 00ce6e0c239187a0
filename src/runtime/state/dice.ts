/** Dice. The face that a die shows is the state of its site; the pips that it has left to spend are kept here. */
import { type Expr, type Int, ir, Lists } from "../../ir/index.js";
import type { Container } from "../equipment.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";

export class Dice {
  readonly sets: readonly Container[];
  /** The site of each die. Dice are counted from 0 over all the sets. */
  readonly sites: readonly number[];
  /** By die; 0 once it is spent. */
  readonly unspent: Field;
  /** By set, spent dice included. */
  readonly sums: Field;
  /** Whether the last roll turned up the same face, by its place, on every die. */
  readonly allEqual: Field;
  private readonly faces: Lists;

  constructor(private readonly rt: Runtime) {
    const { containers, pieces } = rt.equipment;
    this.sets = containers.filter((container) => container.form === "dice");
    this.sites = this.sets.flatMap(({ first, size }) => Array.from({ length: size }, (_, i) => first + i));
    this.faces = new Lists(pieces.map((piece) => (piece.form === "die" && piece.faces) || []));
    this.unspent = rt.layout.field("unspent pips", { role: "rules", length: this.sites.length });
    this.sums = rt.layout.field("sums of dice", { role: "rules", length: this.sets.length });
    this.allEqual = rt.layout.field("dice all equal", { role: "rules", width: "u8" });
  }

  /** The numbers of the dice in a set. */
  numbersIn({ first, size }: Container): number[] {
    return Array.from({ length: size }, (_, i) => this.sites.indexOf(first) + i);
  }

  /** The pips that the die on a site shows, or -1 if there is none. */
  pipsAt(site: Int): Expr {
    const place = this.rt.use(Pieces).at("Cell", site);
    const faces = this.faces.get(place.what());
    const face = place.get("state");
    return ir.choose(
      face.below(faces.length),
      () => faces.at(face),
      () => -1,
    );
  }

  /** How many faces a die has. */
  faceCount(die: number): Expr {
    return this.faces.get(this.rt.use(Pieces).at("Cell", this.sites[die]).what()).length;
  }

  /** Makes the pips that the dice show available, as they are once the start rules have run. */
  makeReady(): void {
    for (const die of this.sites.keys()) this.refill(die);
    this.refreshSums();
  }

  /** Turns a die to a face and makes its pips available. */
  turn(die: number, face: Int): void {
    this.rt.use(Pieces).at("Cell", this.sites[die]).set("state", face);
    this.refill(die);
  }

  /** Adds up the faces anew, since a move may have turned a die by setting its state. */
  refreshSums(): void {
    for (const [index, set] of this.sets.entries())
      this.sums.maintain(() => {
        const pips = this.numbersIn(set).map((die) => this.pipsAt(this.sites[die]));
        this.sums.set(
          pips.reduce((sum, more) => sum.add(more), ir.int(0)),
          index,
        );
      });
  }

  private refill(die: number): void {
    this.unspent.maintain(() => this.unspent.set(this.pipsAt(this.sites[die]), die));
  }
}
