/** How a player is named on the command line. */
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import type { AgentOptions } from "../../ai/index.js";
import { AGENT_NAMES, type AgentName, limitsOf } from "../../ai/index.js";
import { didYouMean } from "../../language/index.js";
import { InputError, UsageError } from "../../tooling/problems/index.js";
import { readBytes, stats } from "../files.js";
import { isBatchFile, programOnPath } from "./programs.js";

type Kind =
  | { readonly kind: "human" }
  | { readonly kind: "stacker" }
  | { readonly kind: "built-in"; readonly agent: AgentName; readonly options: AgentOptions }
  | { readonly kind: "module" | "program"; readonly file: string; readonly args: readonly string[] };

/** A plain value. `text` is what was typed, and `name` what is shown. */
export type Spec = Kind & { readonly name: string; readonly text: string };
export type AgentSpec = Exclude<Spec, { kind: "human" }>;

const HASHED_BYTES = 2 ** 24;
const SETTINGS = ["seconds", "iterations", "level", "memory"];
const NAMES = ["human", ...AGENT_NAMES, "stacker"];
const FORMS = `A player is ${NAMES.join(", ")}, a JavaScript file, or a program with its arguments.`;

const isFile = (path: string) => stats(path)?.isFile() === true;

/** Cuts at each separator outside quotes, and keeps the quotes. A backslash is an ordinary character. */
function split(text: string, separator: RegExp): string[] {
  const parts = [""];
  for (const token of text.match(/"[^"]*"|'[^']*'|./gs) ?? []) {
    if (token === '"' || token === "'") throw new UsageError(`A quote is never closed in: ${text}`);
    if (token.length === 1 && separator.test(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts;
}

const wordsOf = (text: string): string[] =>
  split(text, /\s/)
    .filter(Boolean)
    .map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

function optionsOf(text: string, settings: readonly string[]): AgentOptions {
  const options: Record<string, number> = {};
  for (const setting of settings) {
    const [, key = setting, value] = /^\s*(\w+)\s*=\s*(\S+)\s*$/.exec(setting) ?? [];
    if (!SETTINGS.includes(key) || Number.isNaN(Number(value))) {
      const hint = `Write a name and a number, as in mcts:seconds=0.5. The names are ${SETTINGS.join(", ")}.`;
      throw new UsageError(`"${setting}" in ${text} is not a setting. ${hint}`);
    }
    options[key] = Number(value);
  }
  try {
    limitsOf(options);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`In ${text}, ${error.message}.`) : error;
  }
  return options;
}

function findProgram(name: string): string {
  const found = programOnPath(name) ?? programOnPath(`./${name}`);
  if (found) return resolve(found);
  if (!isFile(name)) throw InputError.of("not-found", "There is no such program.", { file: name, suggestion: FORMS });
  const suggestion = `Make it executable, or name what runs it, as in "python3 ${name}".`;
  throw InputError.of("not-a-program", "This file cannot be run.", { file: name, suggestion });
}

function kindOf(text: string): Kind {
  const [head, ...settings] = text.split(/[:,]/);
  if (text.toLowerCase() === "human") return { kind: "human" };
  if (text.toLowerCase() === "stacker") return { kind: "stacker" };
  if (head.toLowerCase() === "stacker") throw new UsageError(`The stacker has no settings, in: ${text}`);
  const agent = AGENT_NAMES.find((name) => name === head.toLowerCase());
  if (agent) return { kind: "built-in", agent, options: optionsOf(text, settings) };
  const [file = "", ...args] = isFile(text) ? [text] : wordsOf(text);
  if (/\.[cm]?js$/i.test(file)) {
    if (!isFile(file)) throw InputError.of("not-found", "There is no such JavaScript file.", { file });
    return { kind: "module", file: resolve(file), args };
  }
  if (NAMES.includes(file)) throw new UsageError(`Part players by commas, and settings by colons, in: ${text}`);
  // A slip in an agent's name must not start some program.
  if (args.length === 0 && !/[/\\]/.test(file) && !isFile(file))
    throw new UsageError(`There is no player "${text}". ${didYouMean(head, NAMES) ?? FORMS}`);
  const program = findProgram(file);
  if (isBatchFile(program) && args.some((arg) => /[\r\n]/.test(arg)))
    throw new UsageError(`Windows cannot hand a line break to ${program}.`);
  return { kind: "program", file: program, args };
}

export function parsePlayer(typed: string): Spec {
  const whole = typed.trim();
  const [, label, text = whole] = (!isFile(whole) && /^([\p{L}\p{N}_-]+)=(.+)$/su.exec(whole)) || [];
  return { ...kindOf(text), name: label ?? text, text };
}

/**
 * A hash of a guest's file, so that a run does not go on with an agent that was edited. The code of `python3 agent.py`
 * is the script, and not the interpreter, which differs from machine to machine.
 */
export function codeOf(spec: Spec): { readonly code?: string } {
  if (spec.kind !== "module" && spec.kind !== "program") return {};
  const isOwn = spec.kind === "module" || /^["']?[^\s"']*[/\\]/.test(spec.text);
  const file = (isOwn ? [spec.file] : spec.args).find(isFile);
  if (file === undefined) return {};
  return { code: createHash("sha256").update(readBytes(file, HASHED_BYTES)).digest("hex").slice(0, 16) };
}

/** From the `text` of a spec. Under a label, one that holds "=" is not taken for one. */
export function agentNamed(text: string): AgentSpec {
  const spec = parsePlayer(`agent=${text}`);
  if (spec.kind === "human") throw new Error("A human is no agent");
  return spec;
}

function itemsOf(list: string): string[] {
  if (isFile(list)) return [list];
  const items: string[] = [];
  for (const part of split(list, /,/)) {
    const isSetting = items.length > 0 && SETTINGS.some((setting) => part.trim().startsWith(`${setting}=`));
    if (isSetting) items[items.length - 1] += `,${part}`;
    else items.push(part);
  }
  return items;
}

/** The players of one or more lists, each parted by commas. */
export const parsePlayers = (lists: readonly string[]): Spec[] => lists.flatMap(itemsOf).map(parsePlayer);
