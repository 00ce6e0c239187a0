/** The player's worker: one `Host`. */
import { expose } from "comlink";
import type { Calls } from "../../src/session/index.js";

// In a chunk of its own, so that the compiler's chunk never imports this script, which must not run a second time.
const loading = import("../../src/session/host.js").then(({ Host, troubleOf }) => ({ host: new Host(), troubleOf }));
// The page then ends this worker, and tries another.
loading.catch(reportError);

async function answer(name: keyof Calls, ...args: unknown[]): Promise<unknown> {
  const { host, troubleOf } = await loading;
  try {
    return await Reflect.apply(host[name], host, args);
  } catch (error) {
    // An error would reach the page as its message alone.
    throw troubleOf(error);
  }
}

expose(new Proxy({}, { get: (_, name: keyof Calls) => answer.bind(undefined, name) }));
