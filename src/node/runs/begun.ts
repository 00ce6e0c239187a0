/** Going on with a run that was begun before specs held `asLudii`, and so with Ludii's bugs. */
import { hashOf } from "../../engine/index.js";
import { LudError, read } from "../../language/index.js";
import { isInputFault } from "../../tooling/problems/index.js";
import { readManifest } from "../editions/released.js";
import { gamesUnder, LIBRARY, stem } from "../files.js";
import { readGame, type Texts } from "../load.js";
import { notify } from "../notices.js";
import { RunFile } from "./file.js";
import { digest } from "./format.js";
import type { Order } from "./place.js";

/** A spec as it was written then. */
export const withoutModes = <Spec>(spec: Spec): Spec =>
  JSON.parse(JSON.stringify(spec, (key, value) => (key === "asLudii" ? undefined : value)));

/** Whether `begun` are the texts that are `asked` for, or a released edition of the bundled game that those are. */
export function isSameGame(asked: Texts, begun: Texts, options: readonly string[]): boolean {
  if (digest(asked) === digest(begun)) return true;
  const file = gamesUnder(LIBRARY).find((one) => readGame(one) === asked.rules);
  if (file === undefined) return false;
  try {
    return hashOf([read(begun.rules, { options, asLudii: true })]) in (readManifest().games[stem(file)] ?? {});
  } catch (error) {
    if (error instanceof LudError) return false;
    throw error;
  }
}

function jobIn(path: string) {
  try {
    return RunFile.toRead(path)?.header.job;
  } catch (error) {
    if (isInputFault(error)) return undefined;
    throw error;
  }
}

/**
 * The spec of such a run in one of `paths`, if the command asks for it again, and otherwise the order's own. `asThen`
 * gives what the command would have asked for under that run's rules.
 */
export async function specToRun<Spec>(
  { kind, spec }: Order & { readonly spec: Spec },
  paths: readonly string[],
  seed: unknown,
  asThen: (begun: Spec) => Spec | undefined | Promise<Spec | undefined>,
): Promise<Spec> {
  for (const path of paths) {
    const job = jobIn(path);
    if (job?.kind !== kind || (seed !== undefined && seed !== job.seed)) continue;
    const begun = job.spec as Spec;
    if (digest(withoutModes(begun)) !== digest(begun) || digest(await asThen(begun)) !== digest(begun)) continue;
    notify(`${path} was begun by an earlier Astragal. It goes on by the rules that it holds, with Ludii's bugs.`);
    return begun;
  }
  return spec;
}
