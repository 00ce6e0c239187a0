import { SavedMatchError } from "../../src/engine/saved.js";
import { LudError } from "../../src/language/index.js";
import { Host } from "../../src/session/host.js";
import type { Reply, Request, Trouble } from "../../src/session/protocol.js";

const host = new Host();

function troubleOf(error: unknown): Trouble {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof LudError) return { kind: "rules", message, diagnostics: error.diagnostics };
  if (!(error instanceof SavedMatchError)) return { kind: "other", message };
  return { kind: "record", message: error.line ? `Line ${error.line}: ${message}` : message };
}

self.addEventListener("message", async ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    self.postMessage({ id, value: await Reflect.apply(host[name], host, args) } satisfies Reply);
  } catch (error) {
    self.postMessage({ id, trouble: troubleOf(error) } satisfies Reply);
  }
});
