/** The lint for an editor: quick enough for every pause in typing, with each problem placed in the text. */
import type { Game } from "../../engine/index.js";
import { type Diagnostic, isSlip, LudError, suggest } from "../../language/index.js";
import { type Token, tokenize } from "../tokens.js";
import { lintRules } from "./rules.js";

export interface Annotation {
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly suggestion?: string;
  readonly line: number;
  /** Offsets in the text. */
  readonly from: number;
  readonly to: number;
  /** The text to put there, where the suggestion names one. */
  readonly fix?: string;
  /** Whether it goes away if the rules are played as Ludii does. */
  readonly isSlip?: boolean;
}

export interface DraftVerdict {
  readonly problems: readonly Annotation[];
  /** Present if the rules compile. A fault that only shows in play leaves them playable up to that point. */
  readonly game?: { readonly name: string; readonly options: readonly string[] };
}

function placed(
  text: string,
  tokens: readonly Token[],
  severity: Annotation["severity"],
  found: Partial<Diagnostic>,
): Annotation {
  const { line = 1, column = 1, message = "", suggestion } = found;
  const offset = text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  const at = tokens.findIndex(({ end }) => end > offset);
  const first = tokens[at] ?? { start: text.length, end: text.length };
  const isNamed = first.text === "(" && tokens[at + 1]?.kind !== "open" && tokens[at + 1]?.kind !== "close";
  const named = (isNamed && tokens[at + 1]) || first;
  const meant = /^Did you mean (\S+?)\?/.exec(suggestion ?? "")?.[1];
  // The place of a labelled argument is that of its value, so a misspelt label lies just before.
  const slip = [named, tokens[at - 1]].find((token) => meant && token?.text && suggest(token.text, [meant]));
  const { start, end } = slip ?? { start: first.start, end: named.end };
  return { severity, message, suggestion, line, from: start, to: end, fix: slip && meant };
}

/** One short playout gives only the warnings that are certain. The others would be noise in a half-written rule. */
const GLANCE = { playouts: 1, mostMoves: 300, seconds: 0.2, seed: 0 };

/** `compile` gives the game of `text`, under whatever options the editor has chosen. */
export async function lintDraft(text: string, compile: () => Promise<Game>): Promise<DraftVerdict> {
  let game: DraftVerdict["game"];
  const compileAndStart = async () => {
    const compiled = await compile();
    compiled.start({ seed: 0 }).legalMoves();
    game = { name: compiled.name, options: compiled.source.chosen };
    return compiled;
  };
  const { failures, warnings } = await lintRules([{ choice: {} }], { compile: compileAndStart, budget: GLANCE });
  const tokens = tokenize(text);
  const errors = failures.flatMap(({ error }) => {
    if (!(error instanceof LudError)) throw error;
    return error.diagnostics.map((found) => ({
      ...placed(text, tokens, "error", found),
      ...(isSlip(found) && { isSlip: true }),
    }));
  });
  return { game, problems: [...errors, ...warnings.map((warning) => placed(text, tokens, "warning", warning))] };
}
