/** A counter-based random generator: an outcome depends on its seed and its number alone, so there is no state to copy. */
import type { Arithmetic } from "./arithmetic.js";

/** An xorshift-multiply mixer. */
function scramble<Word>(on: Arithmetic<Word>, value: Word): Word {
  const a = on.mul(on.xor(value, on.shrU(value, 16)), 0x21f0aaad);
  const b = on.mul(on.xor(a, on.shrU(a, 15)), 0x735a2d97);
  return on.xor(b, on.shrU(b, 15));
}

/** The 32 bits of outcome number `draw`, for a seed with these low and high words. */
export function seededBits<Word>(on: Arithmetic<Word>, low: Word, high: Word | number, draw: Word): Word {
  const key = scramble(on, on.add(on.add(scramble(on, low), high), 0x9e3779b9));
  return scramble(on, on.xor(scramble(on, on.add(draw, 0x7f4a7c15)), key));
}
