/** Compiles a text and plays it for a moment, as `astragal check` does. */
import { observe } from "../../../src/cli/check/trial.js";
import { Warnings } from "../../../src/cli/check/warnings.js";
import { compile } from "../../../src/engine/game.js";
import { rulesHash } from "../../../src/engine/saved.js";
import { type Choice, type Diagnostic, LudError, outline, suggest } from "../../../src/language/index.js";
import { type Token, tokenize } from "../../lud/tokens.js";

/** All that it takes to compile a game. */
export interface Rules extends Choice {
  readonly text: string;
  /** The texts of a match's games, by name. */
  readonly subgames?: Readonly<Record<string, string>>;
}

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
}

export interface Verdict {
  readonly problems: readonly Problem[];
  /** Present if the rules compile. A fault that only shows in play leaves them playable up to that point. */
  readonly game?: { readonly name: string; readonly hash: string; readonly options: readonly string[] };
}

export const compileRules = ({ text, subgames = {}, ruleset, options }: Rules) =>
  compile(text, { ruleset, options, resolve: (name) => (Object.hasOwn(subgames, name) ? subgames[name] : undefined) });

/** Drops what the text no longer offers, as when an option has just been renamed. */
function offeredChoice({ text, ruleset, options = [] }: Rules): Choice {
  const offered = outline(text);
  const ids = new Set(offered.options.flatMap(({ items }) => items.map(({ id }) => id)));
  return {
    ruleset: offered.rulesets.find(({ heading, playable }) => playable && heading === ruleset)?.heading,
    options: options.filter((id) => ids.has(id)),
  };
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
  // The place of a labelled argument is that of its value.
  const named = (isNamed && tokens[at + 1]) || first;
  const meant = /^Did you mean (\S+?)\?/.exec(suggestion ?? "")?.[1];
  const slip = [named, tokens[at - 1]].find((token) => meant && token?.text && suggest(token.text, [meant]));
  const { start, end } = slip ?? { start: first.start, end: named.end };
  return { severity, message, suggestion, line, from: start, to: end, fix: slip && meant };
}

export async function check(rules: Rules): Promise<Verdict> {
  const tokens = tokenize(rules.text);
  let game: Verdict["game"];
  try {
    const compiled = await compileRules({ ...rules, ...offeredChoice(rules) });
    compiled.start({ seed: 0 }).legalMoves();
    game = { name: compiled.name, hash: rulesHash(compiled), options: compiled.source.chosen };
    const warnings = new Warnings("");
    // Too few playouts for the warnings that rest on them, which would be noise while a rule is half written.
    warnings.add(compiled, observe(compiled, { playouts: 3, seconds: 0.05, seed: 0 }));
    return { game, problems: warnings.list().map((warning) => placed(rules.text, tokens, "warning", warning)) };
  } catch (error) {
    if (!(error instanceof LudError)) throw error;
    return { game, problems: error.diagnostics.map((found) => placed(rules.text, tokens, "error", found)) };
  }
}
