/**
 * Which calls are replaced by the code that they call. Engines do little of this for WebAssembly, and a call costs them
 * every register. The code is copied as bytes, with its locals renumbered, so the IR does not grow.
 */
import type { Func, ValueType } from "./nodes.js";

export interface FunctionCode {
  /** The types of its locals, parameters first. */
  readonly slots: readonly ValueType[];
  /** Its instructions, without the final `end`. */
  readonly bytes: Uint8Array;
  /** Three numbers for each mention of a local: where its number starts, where that ends, and the number. */
  readonly mentions: readonly number[];
}

export interface CallSite {
  /** The bytes that the caller has so far. */
  readonly size: number;
  readonly inLoop: boolean;
  /** Whether the call is known to be on the path of every move. */
  readonly hot: boolean;
}

/** The most bytes that are copied, by the kind of call. */
const MOST = { anywhere: 200, inLoop: 500, onlyCall: 2500, hot: 6000 };
/** Engines are slow to optimise huge functions. */
const FULL = 16_000;

export function isWorthInlining(callee: Func, { bytes }: FunctionCode, { size, inLoop, hot }: CallSite): boolean {
  const most = hot ? MOST.hot : callee.calls === 1 ? MOST.onlyCall : inLoop ? MOST.inLoop : MOST.anywhere;
  return bytes.length <= most && size + bytes.length <= FULL;
}
