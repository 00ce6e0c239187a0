/** The panels beside the text, one for each document. Their script is `web/preview/board.svelte.ts`. */
import { Uri, ViewColumn, type Webview, type WebviewPanel, window } from "vscode";

/** No text of the user's is in it: rules arrive as messages. */
function pageOf(webview: Webview, script: Uri): string {
  const policy = [
    "default-src 'none'",
    `script-src ${webview.cspSource} 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "worker-src blob:",
    "img-src data: blob:",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Board</title>
</head>
<body><script src="${webview.asWebviewUri(script)}"></script></body>
</html>`;
}

export class Boards {
  private readonly panels = new Map<string, WebviewPanel>();

  constructor(
    private readonly home: Uri,
    private readonly askServer: (uri: Uri) => Promise<unknown>,
  ) {}

  show(uri: Uri): void {
    const key = uri.toString();
    const open = this.panels.get(key);
    if (open) return open.reveal(undefined, true);
    const folder = Uri.joinPath(this.home, "dist");
    const panel = window.createWebviewPanel(
      "astragal.board",
      `Board: ${uri.path.split("/").at(-1)}`,
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      // The match lives in the page, which therefore has to outlast a change of tab.
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [folder] },
    );
    this.panels.set(key, panel);
    panel.onDidDispose(() => this.panels.delete(key));
    panel.webview.onDidReceiveMessage(() => this.refresh(uri));
    panel.webview.html = pageOf(panel.webview, Uri.joinPath(folder, "board.js"));
  }

  async refresh(uri: Uri): Promise<void> {
    const key = uri.toString();
    if (!this.panels.has(key)) return;
    const showing = await this.askServer(uri);
    await this.panels.get(key)?.webview.postMessage(showing);
  }
}
