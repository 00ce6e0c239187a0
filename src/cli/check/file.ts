/** The check of one file: each way of playing it compiles and survives random play, and its entry is sound. */
import { type Choice, outline } from "../../language/index.js";
import { entryBeside } from "../../node/collection/entries.js";
import { compileRecipe, readGame } from "../../node/load.js";
import { type Budget, observe } from "../../tooling/lint/observe.js";
import { Warnings } from "../../tooling/lint/warnings.js";
import { bug, isInputFault, type Problem, problemsOf } from "../../tooling/problems.js";
import { checkCatalogueFile } from "./entry.js";

export interface Scope extends Budget {
  /** If given, only this is checked. */
  readonly choice?: Choice;
  readonly games?: readonly string[];
  readonly everyOption: boolean;
  readonly asLudii?: boolean;
}

export interface Verdict {
  readonly file: string;
  readonly ok: boolean;
  readonly variants: readonly { ruleset?: string; options: readonly string[]; playouts: number; moves: number }[];
  readonly problems: readonly Problem[];
}

interface Variant {
  readonly name?: string;
  readonly choice: Choice;
}

/** The defaults and the rulesets, less any that comes to the same options as an earlier one. */
function variantsOf(text: string, { choice, everyOption, asLudii }: Scope): Variant[] {
  if (choice) return [{ choice }];
  const { rulesets, options } = outline(text, { asLudii });
  const items = everyOption ? options.flatMap((category) => category.items) : [];
  const all: Variant[] = [
    { choice: {} },
    ...rulesets
      .filter(({ playable }) => playable)
      .map(({ heading }) => ({ name: `--ruleset "${heading}"`, choice: { ruleset: heading } })),
    ...items.map(({ id }) => ({ name: `--option "${id}"`, choice: { options: [id] } })),
  ];
  const seen = new Set<string>();
  return all.filter((variant) => {
    try {
      const key = outline(text, { ...variant.choice, asLudii }).chosen.join("\n");
      return !seen.has(key) && seen.add(key);
    } catch (error) {
      // Compiling it reports the fault under its name, and the others are still checked.
      if (isInputFault(error)) return true;
      throw error;
    }
  });
}

/** `onProgress` hears what share of the file is done. */
export async function checkFile(file: string, scope: Scope, onProgress: (done: number) => void): Promise<Verdict> {
  const errors = new Map<string, Problem>();
  const fail = (error: unknown, variant?: string) => {
    // Even a bug of ours must not keep the other files from being checked.
    for (const problem of isInputFault(error) ? problemsOf(error, file) : [bug(error, file)]) {
      const key = `${problem.line}:${problem.column} ${problem.message}`;
      if (!errors.has(key)) errors.set(key, { ...problem, variant });
    }
  };
  const warnings = new Warnings(file);
  const variants: Verdict["variants"][number][] = [];
  try {
    const text = readGame(file);
    const wanted = variantsOf(text, scope);
    for (const [i, { name, choice }] of wanted.entries()) {
      onProgress(i / wanted.length);
      try {
        const game = await compileRecipe({ file, text, games: scope.games, ...choice, asLudii: scope.asLudii });
        const observed = observe(game, scope);
        warnings.add(game, observed);
        const { ruleset, chosen: options } = game.source;
        variants.push({ ruleset, options, playouts: observed.playouts, moves: observed.moves });
      } catch (error) {
        fail(error, name);
      }
    }
  } catch (error) {
    fail(error);
  }
  const ok = errors.size === 0;
  const beside = entryBeside(file);
  const entry = beside === undefined ? { ok: true, problems: [] } : await checkCatalogueFile(beside);
  return {
    file,
    ok: ok && entry.ok,
    variants,
    problems: [...(ok ? warnings.list() : errors.values()), ...entry.problems],
  };
}
