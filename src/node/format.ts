/** Formats a file where it lies, in the encoding that it has. */
import { accessSync, constants } from "node:fs";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { decode, LIMITS, unlessFaulty } from "../language/index.js";
import { formatText } from "../tooling/format/index.js";
import { fileError, InputError } from "../tooling/problems/index.js";
import { readBytes, writeAtomically } from "./files.js";

/** More than the longest text takes in any encoding, so that a file that is cut here is refused as too long. */
const MOST_BYTES = 4 * LIMITS.source;

/** The encodings that `decode` reads. */
const ENCODERS: readonly ((text: string) => Uint8Array)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  createSinglebyteEncoder("windows-1252"),
];

/** The encoding is the one that gives the same bytes back, so no character can be lost. */
export function formatBytes(bytes: Uint8Array, file: string): Buffer {
  const text = decode(bytes);
  const formatted = formatText(text);
  const isFaithful = (encode: (text: string) => Uint8Array) => Buffer.compare(encode(text), bytes) === 0;
  const encode = ENCODERS.find((one) =>
    unlessFaulty(
      () => isFaithful(one),
      (error) => error instanceof TypeError,
    ),
  );
  if (encode) return Buffer.from(encode(formatted));
  const suggestion = "Save it as UTF-8.";
  throw InputError.of("cannot-format", "Some bytes of this file are no text in its encoding.", { file, suggestion });
}

/** Whether formatting changes the file. With `check`, nothing is written. */
export function formatFile(file: string, { check = false } = {}): boolean {
  const bytes = readBytes(file, MOST_BYTES);
  const formatted = formatBytes(bytes, file);
  if (formatted.equals(bytes)) return false;
  if (check) return true;
  try {
    // A rename would replace even a read-only file.
    accessSync(file, constants.W_OK);
  } catch (error) {
    throw fileError("write", file, error);
  }
  if (Buffer.compare(readBytes(file, MOST_BYTES), bytes) !== 0)
    throw InputError.of("would-overwrite", "This file changed while it was formatted, and is left alone.", { file });
  writeAtomically(file, [formatted]);
  return true;
}
