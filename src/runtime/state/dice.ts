/** Dice. The face that a die shows is the state of its site; the pips that it has left to spend are kept here. */

import { type Expr, type Int, ir, Lists } from "../../ir/index.js";
import type { Container, PieceKind } from "../equipment.js";
import { overridable } from "../overridable.js";
import type { Runtime } from "../runtime.js";
import { throwFace } from "./bias.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";
import type { Place } from "./place.js";
import { Variables } from "./variables.js";

/** The feature of a game in which a double may be played twice. The unnamed variable tells that it is under way. */
export const REPLAYS_DOUBLES = "replays doubles";

export const hasDice = (rt: Runtime): boolean => rt.equipment.containers.some(({ form }) => form === "dice");

export const sumDice = overridable((rt: Runtime): void => {
  const dice = rt.use(Dice);
  dice.addUp((die) => dice.pipsAt(dice.sites[die]));
});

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
  /** Set by a roll, for a search that clears it to learn whether a move rolls. */
  readonly thrown: Field;
  private readonly faces: Lists;
  /** By die, the piece that the equipment puts on its site. */
  readonly declared: readonly PieceKind[];

  constructor(private readonly rt: Runtime) {
    const { containers, pieces } = rt.equipment;
    this.sets = containers.filter((container) => container.form === "dice");
    this.sites = this.sets.flatMap(({ first, size }) => Array.from({ length: size }, (_, i) => first + i));
    this.faces = new Lists(pieces.map((piece) => (piece.form === "die" && piece.faces) || []));
    this.declared = this.sets.flatMap(({ dice = [] }) => dice.map((kind) => pieces[kind]));
    this.unspent = rt.layout.field("unspent pips", { role: "rules", length: this.sites.length });
    this.sums = rt.layout.field("sums of dice", { role: "rules", length: this.sets.length });
    this.allEqual = rt.layout.field("dice all equal", { role: "rules", width: "u8" });
    this.thrown = rt.layout.field("dice thrown", { role: "derived", width: "u8" });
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
    return this.faces.get(this.place(die).what()).length;
  }

  /** Makes the pips that the dice show available, as they are once the start rules have run. */
  makeReady(): void {
    for (const die of this.sites.keys()) this.refill(die);
    this.refreshSums();
  }

  /** Turns a die to a face and makes its pips available. */
  turn(die: number, face: Int): void {
    this.place(die).set("state", face);
    this.refill(die);
  }

  /** A face for each die, by chance. */
  draw(): Expr[] {
    return this.declared.map((kind, die) => throwFace(this.rt, kind, die, this.faceCount(die).atLeast(1)));
  }

  /** Turns every die, as a roll does. */
  show(faces: readonly Expr[]): void {
    for (const [die, face] of faces.entries()) this.turn(die, face);
    this.noteRoll(faces);
    this.refreshSums();
  }

  /** Adds up the faces anew, since a move may have turned a die by setting its state. */
  refreshSums(): void {
    if (this.sets.length > 0) this.sums.maintain(() => sumDice(this.rt));
  }

  place(die: number): Place {
    return this.rt.use(Pieces).at("Cell", this.sites[die]);
  }

  /** Sets the sums, given the pips of each die. */
  addUp(pips: (die: number) => Expr): void {
    for (const [index, set] of this.sets.entries())
      this.sums.set(
        this.numbersIn(set).reduce((sum, die) => sum.add(pips(die)), ir.int(0)),
        index,
      );
  }

  /** A roll ends a double that could not be played out. In Ludii the next player's dice turn into what was left of it. */
  get doubleUnderWay(): Field[] {
    return this.rt.has(REPLAYS_DOUBLES) && !this.rt.options.asLudii ? [this.rt.use(Variables).unnamed] : [];
  }

  /** What a roll changes beside the dice themselves and their sums. */
  noteRoll(faces: readonly Expr[]): void {
    this.thrown.set(1);
    for (const field of this.doubleUnderWay) field.set(-1);
    this.allEqual.set(faces.reduce((equal, face) => equal.and(face.eq(faces[0])), ir.int(1)));
  }

  private refill(die: number): void {
    this.unspent.maintain(() => this.unspent.set(this.pipsAt(this.sites[die]), die));
  }
}
