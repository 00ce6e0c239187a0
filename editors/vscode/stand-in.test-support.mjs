// As much of the module `vscode` as the extension and its language client use, around one document.
const disposable = { dispose() {} };

class EventEmitter {
  listeners = new Set();
  event = (listener, self) => {
    const bound = listener.bind(self);
    this.listeners.add(bound);
    return { dispose: () => this.listeners.delete(bound) };
  };
  fire(value) {
    for (const listener of this.listeners) listener(value);
  }
  dispose() {}
}

/** A member that is not given is an event or a registration, which does nothing. */
const namespace = (given) => new Proxy(given, { get: (own, name) => (name in own ? own[name] : () => disposable) });

const uriOf = (address) => {
  const { protocol, pathname } = new URL(address);
  return { scheme: protocol.slice(0, -1), path: pathname, toString: () => address };
};

const record = (...names) =>
  class {
    constructor(...values) {
      for (const [at, name] of names.entries()) this[name] = values[at];
    }
  };

/** `createWebviewPanel` is the test's own. */
export function standIn(address, text, createWebviewPanel) {
  const [changes, diagnosed, commands] = [new EventEmitter(), new EventEmitter(), new Map()];
  const document = { uri: uriOf(address), languageId: "lud", version: 1, getText: () => text };
  const Position = record("line", "character");
  const given = {
    version: "1.101.0",
    env: { appName: "Stand-in", language: "en" },
    EventEmitter,
    Position,
    Range: record("line", "character", "endLine", "endCharacter"),
    Diagnostic: record("range", "message", "severity"),
    Disposable: record("dispose"),
    Uri: { parse: uriOf, joinPath: (base, name) => uriOf(`${base}/${name}`) },
    CodeActionKind: { QuickFix: "quickfix" },
    CancellationTokenSource: class {
      token = { isCancellationRequested: false };
      cancel() {}
    },
    ViewColumn: { Beside: -2 },
    commands: namespace({ registerCommand: (name, run) => commands.set(name, run) && disposable }),
    languages: namespace({
      match: () => 10,
      createDiagnosticCollection: () => namespace({ set: (_, diagnostics) => diagnosed.fire(diagnostics) }),
    }),
    window: namespace({
      activeTextEditor: { document },
      tabGroups: namespace({ all: [] }),
      createOutputChannel: () => namespace({ append: console.error, appendLine: console.error }),
      showErrorMessage: async (message) => console.error(message),
      createWebviewPanel,
    }),
    workspace: namespace({
      textDocuments: [document],
      notebookDocuments: [],
      workspaceFolders: undefined,
      rootPath: undefined,
      getConfiguration: () => ({ get: (name, fallback) => (name === "astragal" ? { asLudii: false } : fallback) }),
      onDidChangeTextDocument: changes.event,
    }),
  };
  return {
    vscode: new Proxy(given, { get: (own, name) => (own[name] ??= name === "__esModule" ? true : class {}) }),
    run: (command) => commands.get(command)(),
    onDiagnostics: diagnosed.event,
    type(fresh) {
      const range = { start: new Position(0, 0), end: new Position(text.split("\n").length, 0) };
      text = fresh;
      document.version++;
      changes.fire({ document, contentChanges: [{ range, rangeLength: 0, text }] });
    },
  };
}
