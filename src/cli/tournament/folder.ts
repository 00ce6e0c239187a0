/** The folder in which a tournament is kept. Nothing in it is ever written over. */
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "../../catalogue/text.js";
import type { Game } from "../../index.js";
import { stats } from "../files.js";
import { fileNameFor, textsOf } from "../load.js";
import { fileError, InputError } from "../problems.js";

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** A new or empty folder. With none wanted, the first of `tournament-1`, `tournament-2`... that is free. */
export function claimFolder(wanted: string | undefined): string {
  for (let n = 1; wanted === undefined; n++) {
    const name = `tournament-${n}`;
    // Only the call that makes a folder gets its name back, so two commands never share one.
    if (!existsSync(name) && writing(name, () => mkdirSync(name, { recursive: true }))) return name;
  }
  const found = stats(wanted);
  if (found && (!found.isDirectory() || writing(wanted, () => readdirSync(wanted)).length > 0)) {
    const suggestion = "Name a new or empty folder.";
    throw InputError.of("cannot-write", "Something is here already, so it is left alone.", {
      file: wanted,
      suggestion,
    });
  }
  writing(wanted, () => mkdirSync(wanted, { recursive: true }));
  return wanted;
}

export function addFile(folder: string, name: string, text: string): void {
  const file = join(folder, name);
  writing(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  });
}

export const folderOfGame = (index: number, name: string): string =>
  `${index + 1}-${slug(name).slice(0, 60) || "game"}`;

/** A game's rules by file name, as `replay` looks for them beside a match. */
export function rulesFiles(game: Game): Map<string, string> {
  const { rules, subgames } = textsOf(game);
  return new Map([...Object.entries(subgames), [game.name, rules]].map(([name, text]) => [fileNameFor(name), text]));
}
