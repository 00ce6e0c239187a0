/** The rules that a saved match or a trial was played by. */

import { basename, dirname, resolve } from "node:path";
import type { Game } from "../../engine/index.js";
import { asRecorded, editionOf, rulesHash, type SavedMatch } from "../../engine/index.js";
import { LudError, outline } from "../../language/index.js";
import { blaming } from "../../tooling/problems/index.js";
import type { Recording } from "../../trials/index.js";
import { earlierEditions } from "../editions/stored.js";
import { LIBRARY, stem } from "../files.js";
import { compileRecipe, type Recipe, type Request, readGame, rememberTexts, textsOf } from "../load.js";
import { notify } from "../notices.js";
import { blamingSave } from "./saves.js";

export interface Recorded {
  /** Where the record lies. */
  readonly path: string;
  readonly record: Recording | SavedMatch;
  /** The file of the rules as they are today. */
  readonly file: string;
  /** Whether the user named that file. Unless it is a bundled game, no earlier edition then stands in for it. */
  readonly isNamed: boolean;
}

/** Options that the game lacks are left out, so that a match of some other game is reported as just that. */
function offered(text: string, options: readonly string[]): string[] {
  const known = outline(text, { asLudii: true }).options.flatMap(({ items }) => items.map(({ id }) => id));
  return options.filter((option) => known.includes(option));
}

/** As written if the rules allow, so that a match that met no bug of Ludii's goes on as a plain one. */
async function compileFor({ record }: Recorded, request: Request, file: string, text: string): Promise<Game> {
  const options = record.format === "ludii-trial" ? record.options : offered(text, record.options);
  const hasChoice = request.ruleset !== undefined || request.options !== undefined;
  const recipe: Recipe = { file, text, ...request, ...(!hasChoice && { options }) };
  try {
    return await compileRecipe(recipe);
  } catch (error) {
    if (error instanceof LudError && record.asLudii) return compileRecipe({ ...recipe, asLudii: true });
    throw error;
  }
}

async function rulesOf(recorded: Recorded, request: Request): Promise<{ file: string; game: Game }> {
  const { record, file, isNamed } = recorded;
  const today = () =>
    blaming(file, async () => ({ file, game: await compileFor(recorded, request, file, readGame(file)) }));
  if (record.format === "ludii-trial" || (isNamed && !resolve(file).startsWith(LIBRARY))) return today();
  const current = await today().catch(() => undefined);
  if (current && rulesHash(current.game) === record.rules) return current;
  const found = await editionOf(record, earlierEditions(record.game), (one) =>
    compileFor(recorded, request, one.file, one.text),
  );
  if (!found || (isNamed && current && !isSameGame(file, found.edition.file))) return current ?? today();
  notify(`This match goes by earlier rules of ${record.game}, which have since been changed.`);
  return { file: found.edition.file, game: found.game };
}

const isSameGame = (file: string, edition: string) => stem(file) === basename(dirname(edition));

/** Does `work` with the game of a record, in the mode that it was played in unless `asLudii` says otherwise. */
export async function withRecordedGame(
  recorded: Recorded,
  request: Request,
  work: (game: Game) => unknown,
): Promise<unknown> {
  const { path, record } = recorded;
  const { file, game: compiled } = await rulesOf(recorded, request);
  const game = request.asLudii ? compiled : blamingSave(path, () => asRecorded(compiled, record));
  if (game.asLudii && !request.asLudii && record.format !== "ludii-trial")
    notify("This match was played as Ludii 1.3.13 does, with its bugs, and it goes by them here too.");
  return blaming(file, () => work(rememberTexts(game, textsOf(compiled))));
}
