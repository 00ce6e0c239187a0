/**
 * Tagless-final style: a rule that the host and a standalone module both follow is written once, over an arithmetic of
 * 32-bit words. The host runs it on numbers, and the compiler runs it on expressions of the IR, which yields its code.
 */

type Operation<Word> = (a: Word, b: Word | number) => Word;

export interface Arithmetic<Word> {
  readonly add: Operation<Word>;
  readonly mul: Operation<Word>;
  readonly rem: Operation<Word>;
  readonly and: Operation<Word>;
  readonly or: Operation<Word>;
  readonly xor: Operation<Word>;
  readonly shrU: Operation<Word>;
  /** 1 or 0. */
  readonly eq: Operation<Word>;
  /** Any test but 0 holds. Both arms are worked out. */
  select(test: Word, yes: Word | number, no: Word | number): Word;
}

export const ON_NUMBERS: Arithmetic<number> = {
  add: (a, b) => (a + b) | 0,
  mul: Math.imul,
  rem: (a, b) => (a % b) | 0,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shrU: (a, b) => (a >>> b) | 0,
  eq: (a, b) => (a === b ? 1 : 0),
  select: (test, yes, no) => (test ? yes : no),
};
