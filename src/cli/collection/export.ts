/** Sends the report of `evidence` or `sources` to standard output, or to the file of `--out`. */
import type { Command } from "commander";
import { type Permission, receipted, writeOutputs } from "../../node/outputs/index.js";
import { harmless } from "../../render/words/index.js";
import { withForceFlag } from "../flags.js";
import { say, type Terminal } from "../terminal.js";

export interface ExportFlags extends Permission {
  readonly format: string;
  readonly out?: string;
}

export const withOutFlag = (command: Command): Command =>
  withForceFlag(command.option("--out <file>", "write to this file, in UTF-8, instead of standard output"));

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
export const asWords = (text: string): string => `${harmless(text)}\n`;

export function deliver(terminal: Terminal, command: string, content: string, flags: ExportFlags): void {
  const { out: file, format } = flags;
  if (file === undefined) terminal.output.write(content);
  else {
    const kind = receipted(`${command} ${format}`, `known as an unchanged export of ${command} --format ${format}`);
    writeOutputs([{ file, kind, content }], flags);
    say(terminal.errors, `Wrote ${file}.`);
  }
}
