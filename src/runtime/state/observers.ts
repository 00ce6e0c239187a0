/** Changes to the pieces, announced for derived state to follow. */
import type { Expr } from "../../ir/index.js";
import { overridable } from "../overridable.js";
import type { Runtime } from "../runtime.js";
import type { Place } from "./place.js";
import type { Trait } from "./traits.js";

/** It is told of each change just before that is made. */
export interface PieceObserver {
  /** In a flat game, the piece on a place gives way to another, or to none. */
  replacing?(place: Place, what: Expr, who: Expr): void;
  /** In a flat game, a trait gets a value. */
  marking?(place: Place, trait: Trait, value: Expr): void;
  /** A stack has changed from one level up, perhaps by a piece being `added` there. This alone is told afterwards. */
  restacked?(place: Place, lowest: Expr, added?: Expr): void;
  /** A place becomes occupied or empty, or stays as it is. */
  occupying?(place: Place, isOccupied: Expr): void;
}

/** Announces a change. The rules themselves have no observers. */
export const notify = overridable((_rt: Runtime, _change: (observer: PieceObserver) => void): void => undefined);
