/** One thread of `computeAll`. */
import workerpool from "workerpool";
import type { Game } from "../../engine/game.js";
import { compileRecipe, readGame } from "../load.js";
import { bug, isInputFault, problemsOf } from "../problems.js";
import type { Outcome } from "./compute.js";

let task: { compute(game: Game): unknown };

workerpool.worker({
  async load(module: string): Promise<void> {
    [task] = await Promise.all([import(module), import("../../engine/game.js")]);
  },
  async compute(file: string, games?: readonly string[]): Promise<Outcome<unknown>> {
    try {
      return { value: await task.compute(await compileRecipe({ file, text: readGame(file), games })) };
    } catch (error) {
      return { problems: isInputFault(error) ? problemsOf(error, file) : [bug(error, file)] };
    }
  },
});
