/** The engine's worker takes longer to start than anything else on a page, so one can be started before it is needed. */
const start = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

let ready: Worker | undefined;
let isLate = false;

export function prepareWorker(): void {
  if (isLate) return;
  const worker = start();
  ready = worker;
  // Nobody is listening yet, so the next one must meet the fault again.
  worker.addEventListener("error", () => {
    if (ready === worker) ready = undefined;
  });
}

export function spawnWorker(): Worker {
  const worker = ready ?? start();
  [ready, isLate] = [undefined, true];
  return worker;
}
