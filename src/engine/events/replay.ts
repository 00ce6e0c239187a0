/** Makes a move again, in the ways that tell what it did. */
import type { TellingExports } from "../../manifest/index.js";
import { Draws } from "../chance.js";
import type { Exports } from "../machine.js";
import type { Position } from "../position.js";
import { State } from "../state.js";

export interface Step {
  readonly before: Position;
  readonly after: Position;
  /** Empty for the move that leads from one subgame to the next. */
  readonly record: Uint8Array;
}

export function stepTo(after: Position): Step | undefined {
  if (!after.before) return undefined;
  const { position: before, move } = after.before;
  const { moves, records } = before.choices;
  return { before, after, record: records[moves.findIndex(({ notation }) => notation === move.notation)] };
}

/** The state as it lies in a module's memory, and changes with it. */
export const liveState = ({ layout }: State, memory: Uint8Array): State =>
  new State(layout, memory.subarray(layout.starts.derived));

/** Runs `work` on the state before a move, with the move's record at `top` and its outcomes of chance to come. */
export function again<T>(
  { before, after, record }: Step,
  work: (exports: Exports & TellingExports, memory: Uint8Array) => T,
): T {
  const { machine } = before.game;
  const draws = new Draws({ seed: 0 }, 0, after.draws);
  const run = (exports: Exports, memory: Uint8Array) => {
    draws.rewind();
    memory.set(record, machine.top);
    return work(exports as Exports & TellingExports, memory);
  };
  return machine.run(before.state, run, draws.chance);
}

/** Calls `tell`, and gives the words of the actions and the numbers of the parts. */
export function told(exports: Exports & TellingExports, memory: Uint8Array, rule = -1, subject = 0) {
  const [head, words] = [exports.spare.value / 4, new Int32Array(memory.buffer)];
  const end = exports.tell(rule, subject) / 4;
  return { log: words.slice(head + 1, words[head] / 4), parts: [...words.subarray(words[head] / 4, end)] };
}
