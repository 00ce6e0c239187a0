/** Compiles a text, and plays it for a moment to bring out faults that only show in play. */

import { randomPlayer } from "../../../src/ai/random-player.js";
import type { Game } from "../../../src/engine/game.js";
import { type Diagnostic, isSlip, LudError, suggest } from "../../../src/language/index.js";
import { Warnings } from "../../../src/tooling/lint/warnings.js";
import { type Token, tokenize } from "../../../src/tooling/tokens.js";
import type { Variant } from "../keeping/drafts.js";
import { compileVariant } from "./rules.js";

export interface Problem {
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

export interface Verdict {
  readonly problems: readonly Problem[];
  /** Present if the rules compile. A fault that only shows in play leaves them playable up to that point. */
  readonly game?: { readonly name: string; readonly options: readonly string[] };
}

function placed(
  text: string,
  tokens: readonly Token[],
  severity: Problem["severity"],
  found: Partial<Diagnostic>,
): Problem {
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

const TRIAL = { moves: 300, milliseconds: 200 };

function tryOut(game: Game): void {
  const [match, choose] = [game.start({ seed: 0 }), randomPlayer(0)];
  const deadline = performance.now() + TRIAL.milliseconds;
  for (let moves = 0; moves < TRIAL.moves && !match.isOver && performance.now() < deadline; moves++)
    match.play(choose(match.legalMoves()));
}

export async function check(rules: Variant): Promise<Verdict> {
  const tokens = tokenize(rules.text);
  let game: Verdict["game"];
  try {
    const compiled = await compileVariant(rules);
    compiled.start({ seed: 0 }).legalMoves();
    game = { name: compiled.name, options: compiled.source.chosen };
    tryOut(compiled);
    const warnings = new Warnings("");
    // With no playouts it gives only the warnings that are certain. The others would be noise in a half-written rule.
    warnings.add(compiled, { playouts: 0, moves: 0, pieces: new Set(), endings: [] });
    return { game, problems: warnings.list().map((warning) => placed(rules.text, tokens, "warning", warning)) };
  } catch (error) {
    if (!(error instanceof LudError)) throw error;
    return {
      game,
      problems: error.diagnostics.map((found) => ({
        ...placed(rules.text, tokens, "error", found),
        ...(isSlip(found) && { isSlip: true }),
      })),
    };
  }
}
