/** One thread of `computeAll`. */

import type { Game } from "../../engine/index.js";
import { bug, isInputFault, type Problem, problemsOf } from "../../tooling/problems/index.js";
import { compileCollected, readGame } from "../load.js";
import { answer } from "../workers/worker.js";
import type { Outcome } from "./compute.js";

let task: { compute(game: Game): unknown };
/** The tasks of one game come in a row. */
let last: { file: string; game: Game; notice?: Problem } | undefined;

const calls = {
  async load(module: string): Promise<void> {
    [task] = await Promise.all([import(module), import("../../driver/compile.js")]);
  },
  async compute(file: string, games?: readonly string[]): Promise<Outcome<unknown>> {
    try {
      if (last?.file !== file) last = { file, ...(await compileCollected({ file, text: readGame(file), games })) };
      return { value: await task.compute(last.game), notice: last.notice };
    } catch (error) {
      return { problems: isInputFault(error) ? problemsOf(error, file) : [bug(error, file)] };
    }
  },
};

export type ComputeCalls = typeof calls;
answer(calls);
