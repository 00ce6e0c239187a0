import type { Point } from "../graph.js";

/** Keeps round coordinates away from the borders of squares, where a look-up would have to visit two. */
const SHIFT = 0.37;

/** A spatial hash. It ignores height, and it may offer an item that is not near, or offer one twice. */
export class Grid<T> {
  readonly #squares = new Map<number, T[]>();

  constructor(readonly spacing: number) {}

  /** Files an item under the box that has corners `a` and `b`. */
  add(item: T, a: Point, b = a): void {
    for (const key of this.#keys(a, b, 0)) {
      const square = this.#squares.get(key);
      if (square) square.push(item);
      else this.#squares.set(key, [item]);
    }
  }

  /** The contents of the squares within `reach` of the box that has corners `a` and `b`, each in the order filed. */
  near(a: Point, b: Point, reach: number): (readonly T[])[] {
    const found: T[][] = [];
    for (const key of this.#keys(a, b, reach)) {
      const square = this.#squares.get(key);
      if (square) found.push(square);
    }
    return found;
  }

  #keys(a: Point, b: Point, reach: number): number[] {
    const { spacing } = this;
    const right = (Math.max(a.x, b.x) + reach) / spacing + SHIFT;
    const top = (Math.max(a.y, b.y) + reach) / spacing + SHIFT;
    const bottom = Math.floor((Math.min(a.y, b.y) - reach) / spacing + SHIFT);
    const keys: number[] = [];
    for (let column = Math.floor((Math.min(a.x, b.x) - reach) / spacing + SHIFT); column <= right; column++) {
      for (let row = bottom; row <= top; row++) keys.push((column * 32749 + row) & 0x3fffffff);
    }
    return keys;
  }
}
