import type { Command } from "commander";
import { VERSION } from "../../compiler/index.js";
import { buildStandalone } from "../../driver/index.js";
import { rulesHash } from "../../engine/index.js";
import { stem, withGame } from "../../node/index.js";
import { checkTargets, MODULE, type Permission, writeOutputs } from "../../node/outputs/index.js";
import { counted } from "../../render/words/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, withExamples, withForceFlag } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags, Permission {
  readonly out?: string;
  readonly json?: boolean;
}

export function addBuild(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "build", "write a game as a WebAssembly module for use without JavaScript");
  command.option("--out <file>", "where it goes (default: the name of the game's file, ending in .wasm)");
  withExamples(withForceFlag(command), "astragal build tablut --ruleset linnaeus --out game.wasm");
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), (game, recipe) => {
      const file = flags.out ?? `${stem(recipe.file)}.wasm`;
      const permission = { ...flags, inputs: [recipe.file] };
      checkTargets([{ file, kind: MODULE }], permission);
      const module = buildStandalone(game);
      writeOutputs([{ file, kind: MODULE, content: module }], permission);
      const built = {
        game: game.name,
        options: game.source.chosen,
        asLudii: game.asLudii,
        rules: rulesHash(game),
        file,
        bytes: module.length,
      };
      const words = `Wrote ${game.name} to ${file}: ${counted(module.length, "byte")}, interface version ${VERSION}.`;
      report(terminal, flags, { ...built, version: VERSION }, () => words);
    });
  });
}
