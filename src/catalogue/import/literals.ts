/** MySQL's hexadecimal and bit literals, which are a number or a text as their column has it. */
import { decode } from "../../language/index.js";

export const BINARY_LITERAL = /0x([\da-f]+)\b|x'([\da-f]*)'|0b([01]+)\b|b'([01]*)'/iy;

/** `isNumber` is missing if the dump does not give the column's type. */
export function binaryValue([, hex0, hex1, bits0, bits1]: RegExpExecArray, isNumber: boolean | undefined): string {
  const hex = hex0 ?? hex1;
  if (hex === undefined) return BigInt(`0b0${bits0 ?? bits1}`).toString();
  // A lone control character is no text, but is how a flag is dumped.
  if (isNumber ?? /^[01]?[\da-f]$/i.test(hex)) return BigInt(`0x0${hex}`).toString();
  const pairs = (hex.length % 2 === 0 ? hex : `0${hex}`).match(/../g) ?? [];
  return decode(Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16)));
}
