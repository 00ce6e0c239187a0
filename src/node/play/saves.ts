/** Saved matches on disk. */

import { parseSavedMatch, type SavedMatch, SavedMatchError } from "../../engine/index.js";
import { decode } from "../../language/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { readBytes } from "../files.js";

const LARGEST = 16_000_000;

export function blamingSave<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof SavedMatchError
      ? InputError.of(error.code, error.message, { file, line: error.line })
      : error;
  }
}

/** The text of a saved match or a trial. */
export function readRecord(file: string): string {
  const bytes = readBytes(file, LARGEST);
  if (bytes.length > LARGEST) throw InputError.of("too-large", "A saved match is at most 16 MB long.", { file });
  return decode(bytes);
}

export const readSave = (file: string): SavedMatch => blamingSave(file, () => parseSavedMatch(readRecord(file)));
