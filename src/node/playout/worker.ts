/** One thread of `astragal playout`. */

import type { Game } from "../../engine/index.js";
import { loadGame } from "../../loader/index.js";
import type { PackedGame } from "../../manifest/index.js";
import { problemsOf } from "../../tooling/problems/index.js";
import { answer } from "../workers/worker.js";
import type { Batch, Reply } from "./batches.js";

let game: Game;
let file: string;

const calls = {
  async load(packed: PackedGame, itsFile: string): Promise<void> {
    [game, file] = [await loadGame(packed), itsFile];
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
