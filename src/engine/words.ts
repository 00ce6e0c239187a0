/** Compares states and lists of moves a word at a time, since sampling a world does little else. */

export const wordsOf = ({ buffer, byteOffset, length }: Uint8Array) => new Int32Array(buffer, byteOffset, length >> 2);

/** The first place from `start` on at which the two differ, or `end`. */
export function mismatch(a: Int32Array, b: Int32Array, start: number, end: number): number {
  let i = start;
  while (i + 3 < end && ((a[i] ^ b[i]) | (a[i + 1] ^ b[i + 1]) | (a[i + 2] ^ b[i + 2]) | (a[i + 3] ^ b[i + 3])) === 0)
    i += 4;
  while (i < end && a[i] === b[i]) i++;
  return i;
}

export const areSame = (a: Int32Array, b: Int32Array): boolean =>
  a.length === b.length && mismatch(a, b, 0, a.length) === a.length;
