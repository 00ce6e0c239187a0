/** The browser's cache of what the computer player has learnt. */
import type { ModelCache } from "../ai/index.js";

const NAME = "astragal-models 1";
const MOST_MODELS = 32;

/** A page that is not served securely has no Cache API, and a private window may refuse it. Both only cost time. */
export const BROWSER_CACHE: ModelCache = {
  async read(key) {
    try {
      const found = await (await caches.open(NAME)).match(`/${key}`);
      return found && new Uint8Array(await found.arrayBuffer());
    } catch {
      return undefined;
    }
  },
  async write(key, bytes) {
    try {
      const cache = await caches.open(NAME);
      await cache.put(`/${key}`, new Response(bytes));
      for (const oldest of (await cache.keys()).slice(0, -MOST_MODELS)) await cache.delete(oldest);
    } catch {
      // The agent learns the game again next time.
    }
  },
};
