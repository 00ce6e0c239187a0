/** Remarks for standard error from code that is far from the command, and has no terminal at hand. */
import { AsyncLocalStorage } from "node:async_hooks";
import { say, type Terminal } from "../cli/terminal.js";

const current = new AsyncLocalStorage<Terminal>();

export const withNotices = <T>(terminal: Terminal, work: () => T): T => current.run(terminal, work);

export function notify(text: string): void {
  const terminal = current.getStore();
  if (terminal) say(terminal.errors, text);
}
