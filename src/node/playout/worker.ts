/** One thread of `astragal playout`. */
import workerpool from "workerpool";
import type { Game } from "../../engine/game.js";
import { problemsOf } from "../../tooling/problems.js";
import { compileRecipe, type Recipe } from "../load.js";
import type { Batch, Reply } from "./batches.js";

let game: Game;
let file: string;

workerpool.worker({
  async load(recipe: Recipe): Promise<void> {
    game = await compileRecipe(recipe);
    file = recipe.file;
  },
  play(batch: Batch): Reply {
    try {
      return game.playouts(batch);
    } catch (error) {
      return { problems: problemsOf(error, file) };
    }
  },
});
