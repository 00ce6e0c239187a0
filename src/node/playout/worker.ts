/** One thread of `astragal playout`. */

import type { Game } from "../../engine/game.js";
import { problemsOf } from "../../tooling/problems.js";
import { compileRecipe, type Recipe } from "../load.js";
import { answer } from "../workers/worker.js";
import type { Batch, Reply } from "./batches.js";

let game: Game;
let file: string;

const calls = {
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
};

export type PlayoutCalls = typeof calls;
answer(calls);
