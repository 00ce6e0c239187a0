/** Defines are macros over characters: an argument may be pasted into a word, a string or the name of another define. */

import { type Define, STANDARD } from "./calls.js";
import { LIMITS } from "./limits.js";
import { cutBlocks, groupEnd, skipSpace } from "./scan.js";
import type { Text } from "./text.js";
import { Budget, PASTED, tooLarge, Worklist } from "./worklist.js";

export type { Define };

export function cutDefines(text: Text): { readonly rest: Text; readonly defines: readonly Define[] } {
  const { rest, blocks } = cutBlocks(text, /\(define\s/g);
  return { rest, defines: blocks.map(readDefine) };
}

function readDefine(block: Text): Define {
  const { value } = block;
  const open = value.indexOf('"');
  if (open < 0) {
    throw block.fault("bad-define", "This define has no quoted name.", 0, 'Write (define "Name" ...).');
  }
  const nameEnd = groupEnd(block, open);
  const body = block.slice(skipSpace(value, nameEnd), value.slice(0, -1).trimEnd().length);
  return { tag: value.slice(open, nameEnd), body, block };
}

/** Writes out the calls in one text, and notes which defines were called. */
export class Expansion {
  private readonly budget = new Budget();
  readonly used: ReadonlySet<Define> = this.budget.used;

  constructor(private readonly locals: readonly Define[]) {}

  /** A define within another one's body comes to light only when all else is written out, and then has its turn. */
  all(text: Text): Text {
    let result = new Worklist(text, this.locals, STANDARD, this.budget).run();
    for (let depth = 0; ; depth++) {
      const { rest, defines } = cutDefines(result);
      if (defines.length === 0) return result;
      this.budget.pasted += result.value.length;
      if (depth > LIMITS.nesting) throw tooLarge(defines[0], rest, 0, LIMITS.nesting, "levels");
      if (this.budget.pasted > LIMITS.pasted) throw tooLarge(defines[0], rest, 0, LIMITS.pasted, PASTED);
      result = new Worklist(rest, defines, STANDARD, this.budget).run();
    }
  }

  /** Leaves the calls of standard defines as they are. */
  local(text: Text): Text {
    return new Worklist(text, this.locals, new Map(), this.budget).run();
  }
}
