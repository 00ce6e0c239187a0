/** The player's worker: one `Host`. */
import { expose } from "comlink";
import { Host, troubleOf } from "../../src/session/host.js";
import type { Calls } from "../../src/session/protocol.js";

// An error would reach the page as its message alone, so it is thrown as a `Trouble`, which is plain data.
expose(
  new Proxy(new Host(), {
    get:
      (host, name: keyof Calls) =>
      async (...args: unknown[]) => {
        try {
          return await Reflect.apply(host[name], host, args);
        } catch (error) {
          throw troubleOf(error);
        }
      },
  }),
);
