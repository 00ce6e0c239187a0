/** The engine's worker takes longer to start than anything else on a page, so one can be started before it is needed. */
import type { Calls } from "../../src/session/protocol.js";
import { Thread } from "../thread.js";

const start = () => new Thread<Calls>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

let ready: Thread<Calls> | undefined;
let isLate = false;

export function prepareThread(): void {
  if (!isLate) ready = start();
}

export function spawnThread(): Thread<Calls> {
  const thread = ready && !ready.isStopped ? ready : start();
  [ready, isLate] = [undefined, true];
  return thread;
}
