/** The matches of one page in the browser's storage. Each has an entry of its own, so none is written over another. */
import { asTable, parseJson, type Table } from "./table.js";

const FORMAT = "astragal-table";
const VERSION = 1;
/** Older matches than these make room, unless they have notes or are set aside. */
const MOST_PLAIN = 10;

export interface Entry {
  readonly id: string;
  /** As it is stored. */
  readonly text: string;
  readonly time: number;
  /** Missing if it is damaged, or of a newer version. */
  readonly table?: Table;
  readonly isNewer: boolean;
  readonly isSetAside: boolean;
}

type Stores = Pick<Window, "localStorage" | "sessionStorage">;

export const freshId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

export function readEntry(id: string, text: string): Entry {
  const { format, version, time, isSetAside, ...rest }: Record<string, unknown> = Object(parseJson(text));
  return {
    id,
    text,
    time: new Date(Number(time)).getTime() || 0,
    table: format === FORMAT && version === VERSION ? asTable(rest) : undefined,
    isNewer: format === FORMAT && Number(version) > VERSION,
    isSetAside: isSetAside === true,
  };
}

/** Where storage is blocked, even looking at it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Shelf {
  private readonly prefix: string;

  constructor(
    key: string,
    private readonly stores: Stores = window,
  ) {
    this.prefix = `astragal:match:${encodeURIComponent(key)}:`;
  }

  /** The newest first. */
  list(): Entry[] {
    const { prefix } = this;
    const stored = attempt(() => Object.keys(this.stores.localStorage)) ?? [];
    return stored
      .filter((key) => key.startsWith(prefix))
      .map((key) => readEntry(key.slice(prefix.length), this.stores.localStorage.getItem(key) ?? ""))
      .sort((a, b) => b.time - a.time);
  }

  /** The match that this tab had open. */
  get open(): string | undefined {
    return attempt(() => this.stores.sessionStorage.getItem(this.prefix)) ?? undefined;
  }

  set open(id: string | undefined) {
    attempt(() => this.stores.sessionStorage.setItem(this.prefix, id ?? ""));
  }

  get draft(): string {
    return attempt(() => this.stores.sessionStorage.getItem(`${this.prefix}draft`)) ?? "";
  }

  set draft(text: string) {
    attempt(() => this.stores.sessionStorage.setItem(`${this.prefix}draft`, text));
  }

  /**
   * Stores a table in place of its `earlier` entry, or beside it if another tab has changed that since. Gives
   * undefined if storage is full or blocked.
   */
  put(table: Table, earlier?: Entry): Entry | undefined {
    return attempt(() => {
      const { localStorage } = this.stores;
      const isOurs = earlier !== undefined && localStorage.getItem(this.prefix + earlier.id) === earlier.text;
      const id = isOurs ? earlier.id : freshId();
      const time = Date.now();
      const isSetAside = isOurs && earlier.isSetAside;
      const text = JSON.stringify({ format: FORMAT, version: VERSION, time, isSetAside, ...table });
      localStorage.setItem(this.prefix + id, text);
      this.open = id;
      if (!isOurs) this.prune();
      return { id, text, time, table, isNewer: false, isSetAside };
    });
  }

  /** Keeps an entry until it is removed by hand. */
  setAside({ id, text, table }: Entry): void {
    if (table)
      attempt(() =>
        this.stores.localStorage.setItem(this.prefix + id, JSON.stringify({ ...JSON.parse(text), isSetAside: true })),
      );
  }

  /** Gives another shelf a copy of all that this one holds. False if storage is full or blocked. */
  copyTo(other: Shelf): boolean {
    [other.open, other.draft] = [this.open, this.draft];
    const copy = ({ id, text }: Entry) => this.stores.localStorage.setItem(other.prefix + id, text);
    return attempt(() => this.list().map(copy)) !== undefined;
  }

  remove({ id }: Entry): void {
    attempt(() => this.stores.localStorage.removeItem(this.prefix + id));
  }

  private prune(): void {
    const plain = this.list().filter(({ table, isSetAside }) => table && !table.match.notes?.length && !isSetAside);
    // Opening links and files must never push out the visitor's own matches.
    for (const isVisit of [false, true])
      for (const entry of plain.filter(({ table }) => table?.isVisit === isVisit).slice(MOST_PLAIN)) this.remove(entry);
  }
}
