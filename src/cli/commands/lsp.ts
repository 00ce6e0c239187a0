import type { Command } from "commander";
import { withExamples, withLudiiFlag } from "../flags.js";
import type { Terminal } from "../terminal.js";

export function addLsp(program: Command, terminal: Terminal): void {
  const command = program
    .command("lsp")
    .description("be the language server of an editor, on standard input and output");
  withLudiiFlag(command)
    .option("--stdio", "changes nothing; many editors pass it")
    .option("--clientProcessId <id>", "end when this process does");
  withExamples(command, "astragal lsp");
  command.action(async ({ asLudii }: { asLudii?: boolean }) => {
    const { serveLanguage } = await import("../../node/lsp/server.js");
    serveLanguage(terminal.input, terminal.output, { asLudii });
  });
}
