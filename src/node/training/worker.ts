/** One thread of `astragal train`. */
import { Actor, Architecture, type Outcome, partsOf, type Survey, type Task } from "../../ai/index.js";
import type { Game } from "../../engine/index.js";
import { loadGame } from "../../loader/index.js";
import type { PackedGame } from "../../manifest/index.js";
import { answer } from "../workers/worker.js";

let game: Game;
let current: { readonly part: number; readonly actor: Actor } | undefined;

const calls = {
  async load(packed: PackedGame): Promise<void> {
    game = await loadGame(packed);
  },
  perform(part: number, survey: Survey, task: Task): Outcome {
    if (current?.part !== part) current = { part, actor: new Actor(new Architecture(partsOf(game)[part], survey)) };
    const work = current.actor.perform(task);
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  },
};

export type TrainingCalls = typeof calls;
answer(calls);
