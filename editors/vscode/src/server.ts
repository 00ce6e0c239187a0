/** `astragal lsp`, without the other commands. */
import { serveLanguage } from "../../../src/node/lsp/server.js";

serveLanguage(process.stdin, process.stdout);
