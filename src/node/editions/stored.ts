/** The earlier editions of the bundled games' rules, kept as `data/editions/ID/N.lud`. */
import { join } from "node:path";
import { read } from "../../language/index.js";
import { gamesUnder, PACKAGE_ROOT } from "../files.js";
import { readGame } from "../load.js";

export const EDITIONS = join(PACKAGE_ROOT, "data", "editions");

export interface Edition {
  /** The name that its rules give the game, and that a saved match holds. */
  readonly name: string;
  readonly file: string;
  readonly text: string;
}

function editionIn(file: string, text: string): Edition {
  const [title] = read(text, { asLudii: true }).rules.items;
  return { name: title.kind === "string" ? title.text : "", file, text };
}

/** Of the bundled game that has or had this name, or else of all. */
export const earlierEditions = (name?: string): Edition[] =>
  gamesUnder(EDITIONS)
    .map((file) => editionIn(file, readGame(file)))
    .filter((edition) => name === undefined || edition.name === name);
