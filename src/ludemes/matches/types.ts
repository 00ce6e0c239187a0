import type { Form } from "../../language/index.js";
import type { Code, IntCode } from "../../runtime/index.js";
import { category } from "../signature.js";

export interface Subgame {
  readonly name: string;
  /** A `Category/Item` to compile it with. */
  readonly option?: string;
  readonly next?: IntCode;
  readonly result?: IntCode;
  readonly form: Form;
}

export interface MatchDescription {
  readonly name: string;
  readonly players: number;
  readonly subgames: readonly Subgame[];
  readonly end: Code<void>;
}

export const match = category<MatchDescription>("match", "A series of games.");
export const games = category<readonly Subgame[]>("games", "The games of a match.");
export const subgame = category<Subgame>("subgame", "One game of a match.");
