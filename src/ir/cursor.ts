/** Where the builder is writing. Building is synchronous, so one cursor serves every module in turn. */
import type { Expr } from "./expression.js";
import type { Module } from "./module.js";
import type { Block, Func, Statement } from "./nodes.js";

export interface Cursor {
  readonly module: Module;
  readonly func: Func;
  /** The address of the function's scratch memory. */
  readonly frame: Expr;
  block: Block;
  readonly cleanups: (() => void)[];
  /** How many loops are open. */
  loops: number;
}

let current: Cursor | undefined;

export function cursor(): Cursor {
  if (!current) throw new Error("code can only be built inside a function");
  return current;
}

export function append(statement: Statement): void {
  cursor().block.push(statement);
}

export function at<T>(place: Cursor, work: () => T): T {
  const outer = current;
  current = place;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Runs `work` with its statements going to `block`. */
export function into<T>(block: Block, work: () => T): T {
  const place = cursor();
  const outer = place.block;
  place.block = block;
  try {
    return work();
  } finally {
    place.block = outer;
  }
}
