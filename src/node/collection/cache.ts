/** What was worked out from files, kept on disk until they or Astragal change. Losing it only costs time. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { makeFolder, PACKAGE_ROOT, stats, writeAtomically } from "../files.js";
import { archiveOf } from "../jar.js";

/** Raise it when the same text comes to mean another game, so that all that was worked out from rules is dropped. */
const SEMANTICS = 2;

export function cacheFolder(): string {
  const { ASTRAGAL_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return ASTRAGAL_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "astragal");
}

/** Changes whenever one of the files does. */
export const stampOf = (...files: readonly string[]): string =>
  files
    .map((file) => stats(archiveOf(file) ?? file))
    .map((found) => (found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : "absent"))
    .join();

/** Values of one kind, for the files of one folder or archive. */
export class Cache<T> {
  private readonly file: string;
  private readonly version: string;
  private readonly old: ReadonlyMap<string, readonly [stamp: string, value: T]>;
  private readonly fresh = new Map<string, readonly [stamp: string, value: T]>();

  /** Raise `version` whenever the values' form or meaning changes. With `refresh`, what is kept is ignored. */
  constructor(kind: string, version: number, root: string, refresh = false) {
    const release = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version;
    this.version = `${release}/${SEMANTICS}/${version}`;
    this.file = join(cacheFolder(), `${kind}-${createHash("sha256").update(root).digest("hex").slice(0, 16)}.json`);
    this.old = refresh ? new Map() : this.load();
  }

  get(file: string, stamp: string): T | undefined {
    const kept = this.old.get(file);
    return kept?.[0] === stamp ? kept[1] : undefined;
  }

  set(file: string, stamp: string, value: T): void {
    this.fresh.set(file, [stamp, value]);
  }

  async through(file: string, stamp: string, work: () => Promise<T>): Promise<T> {
    const kept = this.get(file, stamp);
    if (kept !== undefined) return kept;
    const value = await work();
    this.set(file, stamp, value);
    return value;
  }

  /** Keeps what another run has added meanwhile, and drops files that are gone. False if the disk refuses. */
  save(): boolean {
    if (this.fresh.size === 0) return true;
    const records = [...new Map([...this.load(), ...this.fresh])].filter(([file]) => stampOf(file) !== "absent");
    try {
      makeFolder(cacheFolder());
      writeAtomically(this.file, JSON.stringify({ version: this.version, records }));
      return true;
    } catch {
      return false;
    }
  }

  private load(): Map<string, readonly [string, T]> {
    try {
      const { version, records } = JSON.parse(readFileSync(this.file, "utf8"));
      return new Map(version === this.version ? records : []);
    } catch {
      return new Map();
    }
  }
}
