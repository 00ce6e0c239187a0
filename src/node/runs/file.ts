/**
 * A results file on disk. It is only ever appended to, a whole line in one write, and a reader skips what does not
 * check. So it needs no lock, which a killed process would leave behind.
 */
import { closeSync, fstatSync, openSync, readSync, truncateSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileError, InputError } from "../../tooling/problems/index.js";
import { makeFolder, stats } from "../files.js";
import { checkOpening, type Header, notResults, OPENING, parseHeader, parseRecord, type UnitRecord } from "./format.js";

const CHUNK = 1 << 18;
const NEWLINE = 10;

export interface Extent {
  readonly offset: number;
  readonly length: number;
}

function bytesAt(handle: number, { offset, length }: Extent): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(handle, bytes, 0, length, offset));
}

/** The last line is given even if it has no line break yet. */
function* linesFrom(handle: number, from: number): Generator<Extent & { text: string; isEnded: boolean }> {
  const { size } = fstatSync(handle);
  let [offset, parts] = [from, [] as Buffer[]];
  const take = (isEnded: boolean) => {
    const bytes = Buffer.concat(parts);
    const line = { offset, length: bytes.length, text: bytes.toString(), isEnded };
    [offset, parts] = [offset + bytes.length + 1, []];
    return line;
  };
  for (let at = from; at < size; at += CHUNK) {
    let rest = bytesAt(handle, { offset: at, length: Math.min(CHUNK, size - at) });
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      parts.push(rest.subarray(0, end));
      yield take(true);
      rest = rest.subarray(end + 1);
    }
    if (rest.length > 0) parts.push(rest);
  }
  if (parts.length > 0) yield take(false);
}

function failing<T>(verb: "read" | "write", path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? fileError(verb, path, error) : error;
  }
}

function reading<T>(path: string, work: (handle: number) => T): T {
  if (stats(path)?.isFile() === false) throw notResults(path);
  return failing("read", path, () => {
    const handle = openSync(path, "r");
    try {
      return work(handle);
    } finally {
      closeSync(handle);
    }
  });
}

/** Gives nothing if the file is empty, or its writer was killed within the first line. */
function headerIn(handle: number, path: string): Header | undefined {
  const opening = bytesAt(handle, { offset: 0, length: 100 }).toString();
  if (OPENING.startsWith(opening)) return undefined;
  checkOpening(opening, path);
  const [{ text, isEnded }] = linesFrom(handle, 0);
  return isEnded ? parseHeader(text, path) : undefined;
}

export class RunFile {
  private position = 0;
  private isTorn = false;

  /** Only a writer holds a handle, as a merge may read more files than a process can have open. */
  private constructor(
    readonly path: string,
    readonly header: Header,
    private readonly handle?: number,
  ) {}

  /** Gives nothing if no run has begun in the file. */
  static toRead(path: string): RunFile | undefined {
    const header = reading(path, (handle) => headerIn(handle, path));
    return header && new RunFile(path, header);
  }

  /** Begins the file with `fresh` unless it has a header, which the caller must then look at. */
  static toAppend(path: string, fresh: Header): RunFile {
    if (stats(path)?.isFile() === false) throw notResults(path);
    return failing("write", path, () => {
      makeFolder(dirname(path));
      const handle = openSync(path, "a+");
      try {
        const { size } = fstatSync(handle);
        if (!headerIn(handle, path)) {
          // By its path, as Windows lets a handle that appends do nothing else.
          if (size > 0) truncateSync(path);
          writeFileSync(handle, `${JSON.stringify(fresh)}\n`);
        }
        // Of two processes that begin a file at once, the first to write has its way.
        const header = headerIn(handle, path);
        if (!header) throw InputError.of("cannot-write", "Another process is changing this file.", { file: path });
        return new RunFile(path, header, handle);
      } catch (error) {
        closeSync(handle);
        throw error;
      }
    });
  }

  /** Visits the records that have come since the last call, from whichever process. */
  scan(visit: (record: UnitRecord, extent: Extent) => void): void {
    this.using((handle) => {
      for (const { text, isEnded, offset, length } of linesFrom(handle, this.position)) {
        const record = parseRecord(this.header, text);
        if (record) visit(record, { offset, length });
        if (isEnded) this.position = offset + length + 1;
        this.isTorn = !isEnded;
      }
    });
  }

  lineAt(extent: Extent): string {
    return this.using((handle) => bytesAt(handle, extent).toString());
  }

  /** Scan first, so that a torn last line is known. */
  append(line: string): void {
    const { handle, path } = this;
    if (handle === undefined) throw new Error(`${path} is not open for writing`);
    failing("write", path, () => writeFileSync(handle, `${this.isTorn ? "\n" : ""}${line}\n`));
    this.isTorn = false;
  }

  close(): void {
    if (this.handle !== undefined) closeSync(this.handle);
  }

  private using<T>(work: (handle: number) => T): T {
    const { handle, path } = this;
    return handle === undefined ? reading(path, work) : failing("read", path, () => work(handle));
  }
}
