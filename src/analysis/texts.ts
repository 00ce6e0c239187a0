import type { Game } from "../engine/index.js";

/** With these, its options and its mode, a game can be compiled again anywhere. */
export interface Texts {
  readonly rules: string;
  readonly subgames: Readonly<Record<string, string>>;
}

export async function compileTexts(
  { rules, subgames }: Texts,
  options: readonly string[],
  asLudii: boolean,
): Promise<Game> {
  // A worker that is sent its games never loads the compiler.
  const { compile } = await import("../driver/compile.js");
  const known = new Map(Object.entries(subgames));
  return compile(rules, { options, asLudii, resolve: (name) => known.get(name) });
}
