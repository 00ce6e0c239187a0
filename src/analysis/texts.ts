import { compile, type Game } from "../engine/game.js";

/** With these and its options, a game can be compiled again anywhere. */
export interface Texts {
  readonly rules: string;
  readonly subgames: Readonly<Record<string, string>>;
}

export function compileTexts({ rules, subgames }: Texts, options: readonly string[]): Promise<Game> {
  const known = new Map(Object.entries(subgames));
  return compile(rules, { options, resolve: (name) => known.get(name) });
}
