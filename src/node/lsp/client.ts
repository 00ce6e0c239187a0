/** A bare client of `astragal lsp` in a process of its own, for the benchmark and the tests. */
import { spawn } from "node:child_process";
import { EventEmitter, on } from "node:events";
import {
  createProtocolConnection,
  type Diagnostic,
  type PublishDiagnosticsParams,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node.js";
import { builtModule } from "../workers/worker.js";

export async function startClient(initializationOptions: { readonly asLudii?: boolean } = {}) {
  const server = spawn(process.execPath, [builtModule("cli/main.js"), "lsp"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const events = new EventEmitter();
  const life = new AbortController();
  let version = 0;
  server.on("exit", () => {
    life.abort();
    connection.dispose();
  });
  connection.onNotification("textDocument/publishDiagnostics", (params) => void events.emit("published", params));
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: null,
    rootUri: null,
    capabilities: {},
    initializationOptions,
  });

  /** Sends a notification, and gives the first diagnostics of that version which `isAwaited` takes. */
  async function tell(method: string, params: object, isAwaited: (found: Diagnostic[]) => boolean = () => true) {
    const [published, wanted] = [on(events, "published", { signal: life.signal }), version];
    await connection.sendNotification(method, params);
    for await (const [found] of published as AsyncIterable<[PublishDiagnosticsParams]>)
      if (found.version === wanted && isAwaited(found.diagnostics)) return found.diagnostics;
    return [];
  }

  return {
    connection,
    open: (uri: string, text: string, isAwaited?: (found: Diagnostic[]) => boolean) =>
      tell("textDocument/didOpen", { textDocument: { uri, languageId: "lud", version: ++version, text } }, isAwaited),
    edit: (uri: string, text: string) =>
      tell("textDocument/didChange", { textDocument: { uri, version: ++version }, contentChanges: [{ text }] }),
    async stop(): Promise<void> {
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
    },
  };
}
