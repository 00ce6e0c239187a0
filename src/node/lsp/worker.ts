/** The language server's work that may take long. Each call stands alone, so a worker can be ended at any time. */
import { compile } from "../../driver/index.js";
import { type Choice, LudError, unlessFaulty } from "../../language/index.js";
import { renameAt } from "../../tooling/assist/index.js";
import { formatText } from "../../tooling/format/index.js";
import { InputError, lintDraft, Reading, variantsOf } from "../../tooling/index.js";
import { findSubgame } from "../load.js";
import { answer } from "../workers/worker.js";

/** An error would lose its class on the way, so a refusal is an answer. */
export type Outcome<T> = { readonly value: T } | { readonly refusal: string };

function unlessRefused<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof LudError) return { refusal: error.message };
    if (error instanceof InputError) return { refusal: error.problems[0].message };
    throw error;
  }
}

/** The plain build is ready in about half the time. It may meet limits that the optimised one does not, which then decides. */
async function check(file: string, text: string, choice: Choice) {
  const subgames = new Map<string, string>();
  const resolve = (name: string) => {
    const found = findSubgame(name, file);
    if (found !== undefined) subgames.set(name, found);
    return found;
  };
  let isBuilt = false;
  const lint = (optimize: boolean) =>
    lintDraft(text, async () => {
      const game = await compile(text, { ...choice, resolve, optimize });
      isBuilt = true;
      return game;
    });
  const plain = await lint(false);
  const isInDoubt = plain.problems.some(
    ({ severity, code }) => severity === "error" && (isBuilt || code === "too-large"),
  );
  const { problems, game } = isInDoubt ? await lint(true) : plain;
  return { problems, texts: game && { rules: text, subgames: Object.fromEntries(subgames) } };
}

const calls = {
  check,
  /** Other than the defaults. */
  variants: (text: string, asLudii: boolean) =>
    unlessFaulty(() => variantsOf(text, { everyOption: true, asLudii }).slice(1)) ?? [],
  format: (text: string) => unlessRefused(() => formatText(text)),
  rename: (text: string, offset: number, name: string) =>
    unlessRefused(() => renameAt(new Reading(text), offset, name)),
};

export type Calls = typeof calls;

answer(calls);
