import { compile } from "../driver/index.js";
import type { Game } from "../engine/index.js";

/** With these, its options and its mode, a game can be compiled again anywhere. */
export interface Texts {
  readonly rules: string;
  readonly subgames: Readonly<Record<string, string>>;
}

export function compileTexts({ rules, subgames }: Texts, options: readonly string[], asLudii: boolean): Promise<Game> {
  const known = new Map(Object.entries(subgames));
  return compile(rules, { options, asLudii, resolve: (name) => known.get(name) });
}
