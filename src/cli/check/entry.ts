/** The check of catalogue files. */
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseEntry, parseSources } from "../../catalogue/entries/read.js";
import { outline } from "../../language/index.js";
import { readGame } from "../load.js";
import { isInputFault, type Problem, problemsOf } from "../problems.js";

export function entryProblems(file: string): readonly Problem[] {
  try {
    const shared = join(resolve(dirname(file), ".."), "sources.yaml");
    const lud = file.replace(/\.yaml$/, ".lud");
    const { findings } =
      basename(file) === "sources.yaml"
        ? parseSources(readGame(file))
        : parseEntry(readGame(file), {
            sources: existsSync(shared) ? parseSources(readGame(shared)).value : [],
            rulesets: existsSync(lud) ? outline(readGame(lud)).rulesets.map(({ heading }) => heading) : undefined,
          });
    return findings.map((finding) => ({ ...finding, file }));
  } catch (error) {
    if (!isInputFault(error)) throw error;
    return problemsOf(error, file);
  }
}
