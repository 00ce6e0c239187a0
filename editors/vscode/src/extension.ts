/** Starts the language server that is packed with the extension, and offers the board. */
import { commands, type ExtensionContext, languages, window, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import { Boards } from "./boards.js";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const module = context.asAbsolutePath("dist/server/dist/node/server.js");
  const started = new LanguageClient(
    "astragal",
    "Astragal",
    { module, transport: TransportKind.stdio },
    {
      documentSelector: [{ language: "lud" }],
      initializationOptions: () => ({ asLudii: workspace.getConfiguration("astragal").get("asLudii") }),
      synchronize: { configurationSection: "astragal" },
      middleware: {
        // Every check ends in diagnostics, even if there are none.
        handleDiagnostics(uri, diagnostics, next) {
          next(uri, diagnostics);
          void boards.refresh(uri);
        },
      },
    },
  );
  const boards = new Boards(context.extensionUri, (uri) =>
    started.sendRequest("astragal/playable", { uri: started.code2ProtocolConverter.asUri(uri) }),
  );
  context.subscriptions.push(
    commands.registerCommand("astragal.showBoard", () => {
      const document = window.activeTextEditor?.document;
      if (document && languages.match("lud", document)) boards.show(document.uri);
      else void window.showInformationMessage("Open a .lud file to see its board.");
    }),
  );
  client = started;
  await started.start();
}

export const deactivate = () => client?.stop();
