/** From a file and a choice of its rules to a compiled game. */
import { dirname, resolve as resolvePath } from "node:path";
import type { Texts } from "../analysis/index.js";
import type { Game } from "../engine/index.js";
import type { Choice } from "../language/index.js";
import { decode, isSlip, LIMITS, LudError } from "../language/index.js";
import { blaming, formatProblem, InputError, type Problem } from "../tooling/problems/index.js";
import { locateGame, shelve } from "./collection/shelf.js";
import { gamesAt, gamesUnder, LIBRARY, readBytes, stem } from "./files.js";
import { archiveOf, readMember } from "./jar.js";
import { notify } from "./notices.js";

/** A choice of rules, with the folders and jars in which the game and its subgames are sought. */
export interface Request extends Choice {
  readonly games?: readonly string[];
}

/** All that it takes to compile a game. */
export interface Recipe extends Request {
  readonly file: string;
  readonly text: string;
}

/** No character takes more bytes than this for each UTF-16 unit. */
const BYTES_PER_CHARACTER = 3;
/** A file in a home folder must not set off a search of the whole disk. */
const SUBGAME_DEPTH = 5;

export function readGame(file: string): string {
  const text = decode(readMember(file) ?? readBytes(file, BYTES_PER_CHARACTER * LIMITS.source));
  // Otherwise the complaint might be that it lacks the ruleset asked for.
  if (text.trim() === "") throw InputError.of("no-game", "This file is empty.", { file });
  return text;
}

/** What a file's name cannot hold counts as a space. */
const plain = (name: string) => name.toLowerCase().replace(/[\s\p{Cc}_./\\:*?"<>|-]+/gu, " ");

/** A name under which `findByName` finds a game. */
export const fileNameFor = (name: string): string => `${plain(name).replaceAll(" ", "-")}.lud`;

/** The file of a game that `file` names: in its folder or below, or its archive; in `games`; or else among the bundled games. */
export function findByName(name: string, file: string, games: readonly string[] = []): string | undefined {
  for (const place of [archiveOf(file), ...games, LIBRARY]) {
    const files = place === undefined ? gamesUnder(dirname(file), SUBGAME_DEPTH) : gamesAt(place);
    const found = files.find((path) => plain(stem(path)) === plain(name));
    if (found) return found;
  }
  return undefined;
}

export function findSubgame(name: string, file: string, games?: readonly string[]): string | undefined {
  const found = findByName(name, file, games);
  return found === undefined ? undefined : readGame(found);
}

export type { Texts };

const texts = new WeakMap<Game, Texts>();

export function textsOf(game: Game): Texts {
  const found = texts.get(game);
  if (!found) throw new Error(`${game.name} was not compiled from a recipe`);
  return found;
}

export function rememberTexts(game: Game, its: Texts): Game {
  texts.set(game, its);
  return game;
}

export async function compileRecipe({ file, text, games, ...choice }: Recipe): Promise<Game> {
  // Loading the compiler takes longer than all that a search of the catalogue does.
  const { compile } = await import("../driver/compile.js");
  const subgames = new Map<string, string>();
  const resolve = (name: string) => {
    const found = findSubgame(name, file, games);
    if (found !== undefined) subgames.set(name, found);
    return found;
  };
  const game = await compile(text, { ...choice, resolve });
  return rememberTexts(game, { rules: text, subgames: Object.fromEntries(subgames) });
}

/** A game of a collection is not the user's to mend, so one with a slip is played as Ludii does. `notice` says so. */
export async function compileCollected(recipe: Recipe): Promise<{ game: Game; notice?: Problem }> {
  try {
    return { game: await compileRecipe(recipe) };
  } catch (error) {
    const slip = error instanceof LudError && error.diagnostics.find(isSlip);
    if (!slip) throw error;
    const { code, message, line, column } = slip;
    const suggestion = "Ludii lets this pass, so the game is played as Ludii 1.3.13 does, with its bugs.";
    const notice: Problem = { severity: "warning", file: recipe.file, code, message, line, column, suggestion };
    return { game: await compileRecipe({ ...recipe, asLudii: true }), notice };
  }
}

/** Compiles a game for a command. One that is among `games` opens in spite of a slip. */
export async function openGame(recipe: Recipe): Promise<Game> {
  const { file, games = [] } = recipe;
  const isCollected =
    games.length > 0 && shelve(games).some((one) => one.file === resolvePath(file) || one.file === file);
  if (!isCollected) return compileRecipe(recipe);
  const { game, notice } = await compileCollected(recipe);
  if (notice) notify(formatProblem(notice));
  return game;
}

/** Does `work` with the game that GAME stands for. A fault in its rules, also one met in play, names its file. */
export function withGame(
  name: string,
  choice: Request,
  work: (game: Game, recipe: Recipe) => unknown,
): Promise<unknown> {
  const file = locateGame(name, choice.games);
  return blaming(file, async () => {
    const recipe = { file, text: readGame(file), ...choice };
    const game = await openGame(recipe);
    return work(game, { ...recipe, asLudii: game.asLudii });
  });
}
