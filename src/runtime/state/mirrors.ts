/**
 * A mirror holds the pieces in another form, in derived fields, so that some question about them is cheap. It is told
 * of each change just before that is made, however late in compiling a rule comes to need it.
 */
import { type Expr, Need } from "../../ir/index.js";
import type { Place } from "./place.js";
import type { Trait } from "./traits.js";

export interface Mirror {
  /** In a flat game, the piece on a place gives way to another, or to none. */
  replacing?(place: Place, what: Expr, who: Expr): void;
  /** In a flat game, a trait gets a value. */
  marking?(place: Place, trait: Trait, value: Expr): void;
  /** A stack has changed from one level up, perhaps by a piece being `added` there. This alone is told afterwards. */
  restacked?(place: Place, lowest: Expr, added?: Expr): void;
  /** A place becomes occupied or empty, or stays as it is. */
  occupying?(place: Place, isOccupied: Expr): void;
}

export class Mirrors {
  private readonly mirrors: Mirror[] = [];
  /** One for each mirror, and one for the next that may come. */
  private readonly needs = [new Need()];

  add(mirror: Mirror): void {
    this.needs.push(new Need());
    this.needs[this.mirrors.push(mirror) - 1].want();
  }

  /** Builds `work` here for every mirror, present or to come. It must not jump out. */
  tell(work: (mirror: Mirror) => void, first = 0): void {
    this.needs[first].ifWanted(() => {
      work(this.mirrors[first]);
      this.tell(work, first + 1);
    });
  }
}
