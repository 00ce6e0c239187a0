import type { Command } from "commander";
import { VERSION } from "../../engine/standalone/contract.js";
import { buildStandalone, rulesHash } from "../../index.js";
import { readBytes, stats, stem, writeAtomically } from "../files.js";
import { gameCommand, withExamples } from "../flags.js";
import { type ChoiceFlags, choiceOf, withGame } from "../load.js";
import { InputError } from "../problems.js";
import { report, type Terminal } from "../terminal.js";
import { counted } from "../words.js";

interface Flags extends ChoiceFlags {
  readonly out?: string;
  readonly json?: boolean;
}

/** A slip in `--out` must not cost the user the rules, or any other file that is no module. */
function checkReplaceable(file: string): void {
  const found = stats(file);
  if (!found?.isFile() || found.size === 0 || Buffer.from(readBytes(file, 3)).toString() === "\0asm") return;
  throw InputError.of("cannot-write", "This file is no WebAssembly module, so it is left alone.", { file });
}

export function addBuild(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "build", "write a game as a WebAssembly module for use without JavaScript");
  command.option("--out <file>", "where it goes (default: the name of the game's file, ending in .wasm)");
  withExamples(command, "astragal build tablut --ruleset linnaeus --out game.wasm");
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), (game, recipe) => {
      const file = flags.out ?? `${stem(recipe.file)}.wasm`;
      checkReplaceable(file);
      const module = buildStandalone(game);
      writeAtomically(file, [module]);
      const built = {
        game: game.name,
        options: game.source.chosen,
        rules: rulesHash(game),
        file,
        bytes: module.length,
      };
      const words = `Wrote ${game.name} to ${file}: ${counted(module.length, "byte")}, interface version ${VERSION}.`;
      report(terminal, flags, { ...built, version: VERSION }, () => words);
    });
  });
}
