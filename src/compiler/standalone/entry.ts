/** What a standalone module keeps about one legal move. */

import { type Expr, type Int, ir } from "../../ir/index.js";
import { QUALIFIERS, type Qualifier } from "../../manifest/index.js";
import { KINDS, MOVE_ROW } from "./contract.js";

/** The word that holds a qualifier. `value` is taken, by the move's detail. */
export const wordOf = (name: Qualifier) => (name === "value" ? "mark" : name);

/** `item` is the address of the action that the move is named for, or 0. */
const WORDS = [...MOVE_ROW, ...QUALIFIERS.map(wordOf), "item", "record"] as const;
export const ENTRY_BYTES = 4 * WORDS.length;

type Word = (typeof WORDS)[number];

export class Entry {
  constructor(readonly address: Expr) {}

  get(word: Word): Expr {
    return ir.load("i32", this.address, 4 * WORDS.indexOf(word));
  }

  set(word: Word, value: Int): void {
    ir.store("i32", this.address, value, 4 * WORDS.indexOf(word));
  }

  is(kind: (typeof KINDS)[number]): Expr {
    return this.get("kind").eq(KINDS.indexOf(kind));
  }

  agrees(other: Entry, ...words: Word[]): Expr {
    return ir.all(...words.map((word) => () => this.get(word).eq(other.get(word))));
  }

  /** The order that `inPlainOrder` stands for, which tells nothing of how the rules came to the moves. */
  isAfter(other: Entry): Expr {
    return ir.search(false, (answer) => {
      for (const word of ["from", "to", "kind", "piece", "value"] as const) {
        const [own, theirs] = [this.get(word), other.get(word)];
        ir.when(own.ne(theirs), () => answer(own.gt(theirs)));
      }
    });
  }
}

export const entryAt = (start: Expr, index: Int) => new Entry(ir.pin(start.add(ir.int(index).mul(ENTRY_BYTES))));
