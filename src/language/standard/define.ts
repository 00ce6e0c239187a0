/** A macro that every game may call by its quoted name. */
export interface StandardDefine {
  readonly name: string;
  /** What `#1`, `#2`, ... stand for. One that may be left out, or skipped with `~`, starts with "optional". */
  readonly parameters: readonly string[];
  readonly doc: string;
  /** Calls no other standard define, since a game may give that name a meaning of its own. */
  readonly body: string;
  readonly example: { readonly lud: string };
}

export const DIRECTIONS = "optional directions";
export const FROM = "optional (from ...)";
export const THEN = "optional (then ...)";
export const THEN_ON_CAPTURE = "optional (then ...) that follows a capture only";

/** A define that takes no arguments, so that its example is its name. */
export function constant(name: string, doc: string, body: string): StandardDefine {
  return { name, parameters: [], doc, body, example: { lud: `("${name}")` } };
}
