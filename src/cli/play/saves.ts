/** Saved matches on disk. */
import { statSync } from "node:fs";
import { type Match, type Note, parseSavedMatch, type SavedMatch, SavedMatchError, saveMatch } from "../../index.js";
import { readBytes, writeAtomically } from "../files.js";
import { InputError } from "../problems.js";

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
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export const readSave = (file: string): SavedMatch => blamingSave(file, () => parseSavedMatch(readRecord(file)));

export function writeSave(file: string, match: Match, notes: readonly Note[]): void {
  writeAtomically(file, `${JSON.stringify(saveMatch(match, notes), null, 2)}\n`);
}

/** A slip of the finger must not cost a game's rules, or any other file. */
export function refuseOtherFile(file: string): void {
  try {
    const { size } = statSync(file);
    if (size > 0) readSave(file);
  } catch (error) {
    // A place that cannot even be looked at is reported on writing.
    if (error instanceof InputError)
      throw InputError.of("cannot-write", "This is something other than a saved match, so it is left alone.", { file });
  }
}
