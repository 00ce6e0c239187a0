/** The language server. Its own thread only reads tokens and brackets; whatever expands or compiles is a worker's. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  CodeActionKind,
  createConnection,
  LSPErrorCodes,
  type Position,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node.js";
import { TextDocument } from "vscode-languageserver-textdocument";
import { callsAt, definitionAt, headingsOf, mentionsAt } from "../../tooling/assist/index.js";
import { completeAt, hoverAt, Reading } from "../../tooling/index.js";
import { LIBRARY } from "../files.js";
import type { Texts } from "../load.js";
import { Checker, type Draft, MOST_SECONDS, newWorker, type Verdict } from "./checker.js";
import {
  completionOf,
  diagnosticOf,
  markdownOf,
  quickFixes,
  rangeOf,
  signatureOf,
  spacingEdits,
  symbolOf,
} from "./protocol.js";
import type { Outcome } from "./worker.js";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ["(", ":", '"'] },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: [" ", ":"] },
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

/** What is kept of an open document. */
interface Knowledge {
  reading?: Reading;
  checked?: { readonly draft: Draft; readonly verdict: Verdict };
  /** The last rules that could be played. */
  playable?: Texts & { readonly asLudii: boolean };
}

const START = { line: 0, character: 0 };

const fileOf = (uri: string) => (uri.startsWith("file:///") ? fileURLToPath(uri) : join(LIBRARY, "untitled.lud"));

/** Serves one client. The process ends when that client leaves. */
export function serveLanguage(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
  { asLudii = false } = {},
): void {
  const connection = createConnection(input, output);
  const documents = new TextDocuments(TextDocument);
  const known = new Map<string, Knowledge>();
  const settings = { asLudii, hasSnippets: false };
  // It has a thread of its own, so that saving with a format does not wait for a check.
  const rewriter = newWorker();

  const checker = new Checker((draft, verdict) => {
    const { uri, version } = draft;
    const [document, knowledge] = open({ uri });
    knowledge.checked = { draft, verdict };
    if (verdict.texts) knowledge.playable = { ...verdict.texts, asLudii: draft.asLudii };
    const diagnostics = verdict.problems.map((problem) => diagnosticOf(document, problem));
    void connection.sendDiagnostics({ uri, version, diagnostics });
  });

  function open({ uri }: TextDocumentIdentifier): [TextDocument, Knowledge] {
    const [document, knowledge] = [documents.get(uri), known.get(uri)];
    if (!document || !knowledge) throw new ResponseError(LSPErrorCodes.RequestFailed, `${uri} is not open.`);
    return [document, knowledge];
  }

  function at({ textDocument, position = START }: { textDocument: TextDocumentIdentifier; position?: Position }) {
    const [document, knowledge] = open(textDocument);
    if (knowledge.reading?.text !== document.getText()) knowledge.reading = new Reading(document.getText());
    return { document, reading: knowledge.reading, offset: document.offsetAt(position) };
  }

  function check(document: TextDocument): void {
    const { uri, version } = document;
    if (!known.has(uri)) known.set(uri, {});
    checker.check({ uri, version, file: fileOf(uri), text: document.getText(), asLudii: settings.asLudii });
  }

  /** Edits of a text that has changed meanwhile would land in the wrong places. */
  async function rewritten<T>(document: TextDocument, work: (text: string) => Promise<Outcome<T>>): Promise<T> {
    const text = document.getText();
    const outcome = await work(text);
    if (document.getText() !== text) throw new ResponseError(LSPErrorCodes.ContentModified, "The text has changed.");
    if ("refusal" in outcome) throw new ResponseError(LSPErrorCodes.RequestFailed, outcome.refusal);
    return outcome.value;
  }

  function adopt(given: { asLudii?: unknown } | null | undefined): void {
    if (typeof given?.asLudii !== "boolean" || given.asLudii === settings.asLudii) return;
    settings.asLudii = given.asLudii;
    for (const document of documents.all()) check(document);
  }

  connection.onInitialize(({ capabilities, initializationOptions }) => {
    settings.hasSnippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
    adopt(initializationOptions);
    return { capabilities: CAPABILITIES, serverInfo: { name: "astragal" } };
  });
  connection.onDidChangeConfiguration((change) => adopt(change.settings?.astragal));
  connection.onShutdown(async () => void (await Promise.all([checker.close(), rewriter.close()])));

  documents.onDidChangeContent(({ document }) => check(document));
  // A match reads its subgames from the disk.
  documents.onDidSave(({ document }) => {
    for (const other of documents.all()) if (other !== document && /\(subgame\s/.test(other.getText())) check(other);
  });
  documents.onDidClose(({ document: { uri } }) => {
    checker.forget(uri);
    known.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  connection.onCodeAction(({ textDocument, range }) => {
    const [document, { checked }] = open(textDocument);
    if (checked?.draft.text !== document.getText()) return [];
    const lineOf = (offset: number) => document.positionAt(offset).line;
    return checked.verdict.problems
      .filter(({ from, to }) => lineOf(from) <= range.end.line && lineOf(to) >= range.start.line)
      .flatMap((problem) => quickFixes(document, problem));
  });

  connection.onCompletion((params) => {
    const { document, reading, offset } = at(params);
    const { from = offset, offers = [] } = completeAt(reading, offset) ?? {};
    const range = rangeOf(document, { start: from, end: offset });
    return offers.map((offer) => completionOf(offer, range, settings.hasSnippets));
  });

  connection.onHover((params) => {
    const { document, reading, offset } = at(params);
    const hover = hoverAt(reading, offset);
    return (
      hover && { contents: markdownOf(hover.helps), range: rangeOf(document, { start: hover.from, end: hover.to }) }
    );
  });

  connection.onSignatureHelp((params) => {
    const { reading, offset } = at(params);
    const signatures = callsAt(reading, offset).map(signatureOf);
    return signatures[0] && { signatures, activeSignature: 0, activeParameter: signatures[0].activeParameter };
  });

  connection.onDefinition((params) => {
    const { document, reading, offset } = at(params);
    const found = definitionAt(reading, offset);
    return found && { uri: document.uri, range: rangeOf(document, found) };
  });

  connection.onReferences((params) => {
    const { document, reading, offset } = at(params);
    return mentionsAt(reading, offset)
      .filter(({ isDefinition }) => params.context.includeDeclaration || !isDefinition)
      .map((mention) => ({ uri: document.uri, range: rangeOf(document, mention) }));
  });

  connection.onPrepareRename((params) => {
    const { document, reading, offset } = at(params);
    const found = mentionsAt(reading, offset).find(({ end }) => offset <= end);
    // The range has to hold the cursor, which may be on a quote.
    return found && { range: rangeOf(document, found), placeholder: found.text.slice(1, -1) };
  });

  connection.onRenameRequest(async (params) => {
    const { document, offset } = at(params);
    const edits = await rewritten(document, (text) =>
      rewriter.call("rename", [text, offset, params.newName], MOST_SECONDS),
    );
    return {
      changes: { [document.uri]: edits.map((edit) => ({ range: rangeOf(document, edit), newText: edit.text })) },
    };
  });

  connection.onDocumentSymbol((params) => {
    const { document, reading } = at(params);
    return headingsOf(reading).map((heading) => symbolOf(document, heading));
  });

  connection.onDocumentFormatting(async ({ textDocument }) => {
    const [document] = open(textDocument);
    return spacingEdits(document, await rewritten(document, (text) => rewriter.call("format", [text], MOST_SECONDS)));
  });

  connection.onRequest("astragal/playable", (identifier: TextDocumentIdentifier) => {
    const { playable, checked } = known.get(identifier.uri) ?? {};
    return { playable, hasErrors: checked !== undefined && !checked.verdict.texts };
  });

  documents.listen(connection);
  connection.listen();
}
