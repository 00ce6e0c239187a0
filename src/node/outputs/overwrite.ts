/**
 * The one rule for every file that a command writes: it replaces only its own earlier output of the same kind, unless
 * `--force` is given, and never one of its inputs.
 */
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { counted } from "../../render/words/index.js";
import { fileError, InputError, UsageError } from "../../tooling/problems/index.js";
import { makeFolder, realPath, stats, writeAtomically } from "../files.js";
import { archiveOf } from "../jar.js";

export interface Permission {
  readonly force?: boolean;
  /** The files that the command reads. */
  readonly inputs?: readonly string[];
}

/** A kind of output. It is told by a file's content, since anyone may use its extension. */
export interface OutputKind {
  /** Completes "This file is not ...". */
  readonly name: string;
  isOwn(content: Buffer): boolean;
  /** Told what has been written. */
  remember?(content: Buffer): void;
}

export interface Target {
  readonly file: string;
  readonly kind: OutputKind;
  /** If it is known already. A file that holds just this loses nothing. */
  readonly content?: string | Uint8Array;
  /** Its folder is made if need be. As one of many, it is not flushed to the disk. */
  readonly isInTree?: boolean;
}

/** Larger than any output that is told by its content. */
const LARGEST_OUTPUT = 200e6;

export function refusal(file: string, message: string, others = 0): InputError {
  const more = others > 0 ? ` The same goes for ${counted(others, "other file")}.` : "";
  const suggestion = "It is left alone. Name another place, or add --force to replace it.";
  return InputError.of("would-overwrite", message + more, { file, suggestion });
}

/** Equal for two paths to one file, through links or in another letter case, even before the file exists. */
function identityOf(file: string): string {
  // An inode's number may pass 2^53.
  const found = stats(file) && statSync(file, { bigint: true });
  return found?.ino ? `${found.dev}:${found.ino}` : realPath(file);
}

/** Refuses outputs that would replace an input or one another. No `--force` allows that. */
export function checkDistinct(outputs: readonly string[], inputs: readonly string[] = []): void {
  const read = new Set(inputs.map((file) => identityOf(archiveOf(file) ?? file)));
  const written = new Set<string>();
  for (const file of outputs) {
    const identity = identityOf(file);
    if (read.has(identity)) {
      const suggestion = "It is left alone. Give the output a file of its own.";
      throw InputError.of("would-overwrite", "This file is an input of the command.", { file, suggestion });
    }
    if (written.has(identity)) throw new UsageError(`Two outputs would go to ${file}. Give each a place of its own.`);
    written.add(identity);
  }
}

function checkPlace({ file, isInTree }: Target): void {
  if (stats(file)?.isFile() === false)
    throw InputError.of("cannot-write", "Cannot write here: it is not a plain file.", { file });
  let folder = dirname(realPath(file));
  while (isInTree && !stats(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (file === "" || !stats(folder)?.isDirectory())
    throw InputError.of("cannot-write", "Cannot write here: name a file in a folder that exists.", { file });
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw fileError("write", file, error);
  }
}

function standingOf({ file, kind, content }: Target): "replaceable" | "current" | "foreign" {
  const size = stats(file)?.size;
  if (!size) return "replaceable";
  if (size > LARGEST_OUTPUT) return "foreign";
  let found: Buffer;
  try {
    found = readFileSync(file);
  } catch {
    return "foreign";
  }
  if (content !== undefined && found.equals(Buffer.from(content))) return "current";
  return kind.isOwn(found) ? "replaceable" : "foreign";
}

/** Call it before the work, so that a refusal costs none. Gives the targets that do not hold their content yet. */
export function checkTargets<T extends Target>(targets: readonly T[], { force, inputs }: Permission): T[] {
  for (const target of targets) checkPlace(target);
  const standings = targets.map(standingOf);
  const due = targets.filter((_, i) => standings[i] !== "current");
  checkDistinct(
    due.map(({ file }) => file),
    inputs,
  );
  const [first, ...others] = force ? [] : targets.filter((_, i) => standings[i] === "foreign");
  if (first) throw refusal(first.file, `This file is not ${first.kind.name}.`, others.length);
  return due;
}

export type Output = Target & Required<Pick<Target, "content">>;

/** Checks again, since files may have come during the work, and writes all or none. Gives the number that changed. */
export function writeOutputs(outputs: readonly Output[], permission: Permission): number {
  const due = new Set(checkTargets(outputs, permission));
  for (const output of outputs) {
    const { file, kind, content, isInTree } = output;
    try {
      if (isInTree) makeFolder(dirname(resolve(file)));
    } catch (error) {
      throw fileError("write", file, error);
    }
    // A file that is named alone is written even if it is current, so that `make` sees it as new.
    if (due.has(output) || !isInTree) writeAtomically(file, [content], { flush: !isInTree });
    kind.remember?.(Buffer.from(content));
  }
  return due.size;
}
