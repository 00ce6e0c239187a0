/** The engine's worker takes longer to start than anything else on a page, so one can be started before it is needed. */
import type { Calls } from "../../src/session/index.js";
import { Thread } from "../thread.js";

let shipped: Promise<ArrayBuffer | undefined> | undefined;

/** The compiled game that the page's head names. Without it, the worker compiles the rules. */
async function fetchShipped(): Promise<ArrayBuffer | undefined> {
  const address = document.querySelector<HTMLLinkElement>("link[data-shipped]")?.href;
  const response = address === undefined ? undefined : await fetch(address);
  return response?.ok ? response.arrayBuffer() : undefined;
}

function start(): Thread<Calls> {
  const thread = new Thread<Calls>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  shipped ??= fetchShipped().catch(() => undefined);
  thread.openWith(
    "receive",
    shipped.then((file) => [file]),
  );
  return thread;
}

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
