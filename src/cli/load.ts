/** From a file and the flags that choose its rules to a compiled game. */
import { dirname } from "node:path";
import { compile, type Game } from "../index.js";
import { type Choice, decode, LIMITS } from "../language/index.js";
import { findGame, gamesUnder, LIBRARY, readBytes, stem } from "./files.js";
import { blaming, InputError } from "./problems.js";

export interface ChoiceFlags {
  readonly ruleset?: string;
  readonly option?: readonly string[];
}

/** All that it takes to compile a game, in a form that can be sent to a thread. */
export interface Recipe extends Choice {
  readonly file: string;
  readonly text: string;
}

/** No character takes more bytes than this for each UTF-16 unit. */
const BYTES_PER_CHARACTER = 3;
/** A file in a home folder must not set off a search of the whole disk. */
const SUBGAME_DEPTH = 5;

export function readGame(file: string): string {
  const text = decode(readBytes(file, BYTES_PER_CHARACTER * LIMITS.source));
  // Otherwise the complaint might be that it lacks the ruleset asked for.
  if (text.trim() === "") throw InputError.of("no-game", "This file is empty.", { file });
  return text;
}

export const choiceOf = ({ ruleset, option }: ChoiceFlags): Choice => ({ ruleset, options: option });
export const hasChoice = ({ ruleset, option }: ChoiceFlags): boolean => ruleset !== undefined || option !== undefined;

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, " ");

/** The file of a game that `file` names: in its folder or below, or else among the bundled games. */
export function findByName(name: string, file: string): string | undefined {
  for (const folder of [dirname(file), LIBRARY]) {
    const found = gamesUnder(folder, SUBGAME_DEPTH).find((path) => plain(stem(path)) === plain(name));
    if (found) return found;
  }
  return undefined;
}

export function findSubgame(name: string, file: string): string | undefined {
  const found = findByName(name, file);
  return found === undefined ? undefined : readGame(found);
}

export function compileRecipe({ file, text, ...choice }: Recipe): Promise<Game> {
  return compile(text, { ...choice, resolve: (name) => findSubgame(name, file) });
}

/** Does `work` with the game that GAME stands for. A fault in its rules, also one met in play, names its file. */
export function withGame(
  name: string,
  choice: Choice,
  work: (game: Game, recipe: Recipe) => unknown,
): Promise<unknown> {
  const file = findGame(name);
  return blaming(file, async () => {
    const recipe = { file, text: readGame(file), ...choice };
    return work(await compileRecipe(recipe), recipe);
  });
}
