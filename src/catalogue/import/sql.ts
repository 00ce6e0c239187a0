/** The rows of a MySQL or MariaDB dump. Nothing is executed: only CREATE TABLE and INSERT are read. */
import { stretchAt } from "../../language/text.js";

export interface Row {
  readonly table: string;
  readonly line: number;
  /** By lower-case column name. NULL is left out. */
  readonly values: ReadonlyMap<string, string>;
}

export interface DumpProblem {
  readonly line: number;
  readonly message: string;
  /** Whether a record was left out, and not only one of its fields. */
  readonly skipped: boolean;
}

const NAME = String.raw`(?:[\x60"]?\w+[\x60"]?\.)?[\x60"]?(\w+)[\x60"]?`;
const STATEMENT = new RegExp(
  String.raw`(?:^|;)[ \t]*(?:CREATE TABLE(?: IF NOT EXISTS)?\s+${NAME}\s*\(|(?:INSERT|REPLACE)(?:\s+IGNORE)?\s+INTO\s+${NAME}\s*(?:\(([^()]*)\))?\s*VALUES?)`,
  "gim",
);
const GAP = /(?:\s|--[^\n]*|\/\*.*?\*\/)*/sy;
const BARE = /[-+]?[\w.]+(?:'[01]*')?/y;
const STRING_STOP = { "'": /['\\]/g, '"': /["\\]/g };
/** Where reading can go on after a bad row: at the next row, or the next statement. */
const RESTART = /(?<=\),\s*|\n[ \t]*)\(\s*'?\d+'?\s*,|^[ \t]*(?:INSERT|REPLACE|CREATE|ALTER|UNLOCK)\s/gim;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", 0: "", b: "", Z: "" };

export class Dump {
  readonly problems: DumpProblem[] = [];
  private readonly tables = new Map<string, Row[]>();
  private readonly columns = new Map<string, readonly string[]>();
  private readonly lineStarts = [0];
  private at = 0;

  constructor(private readonly text: string) {
    for (const { index } of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(index + 1);
    for (let found = this.match(STATEMENT); found; found = this.match(STATEMENT)) {
      const [, created, filled, listed] = found;
      if (created) this.readColumns(created);
      else
        this.readRows(
          filled,
          listed?.split(",").map((name) => name.replace(/[`"\s]/g, "").toLowerCase()),
        );
    }
  }

  has(table: string): boolean {
    return this.tables.has(table.toLowerCase()) || this.columns.has(table.toLowerCase());
  }

  rows(table: string): readonly Row[] {
    return this.tables.get(table.toLowerCase()) ?? [];
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private eat(sign: string): boolean {
    this.match(GAP);
    if (this.text[this.at] !== sign) return false;
    this.at++;
    return true;
  }

  private line(): number {
    return stretchAt(this.lineStarts, this.at) + 1;
  }

  /** For dumps whose INSERTs name no columns. */
  private readColumns(table: string): void {
    const body = this.match(/(?:[^;']|'[^'\n]*')*/y)?.[0] ?? "";
    const parts = body
      .replace(/'[^'\n]*'/g, "")
      .replace(/\([^()]*\)/g, "")
      .split(",");
    const own = parts.filter(
      (part) => !/^\s*(PRIMARY|UNIQUE|KEY|INDEX|CONSTRAINT|FOREIGN|FULLTEXT|CHECK)\b/i.test(part),
    );
    this.columns.set(
      table.toLowerCase(),
      own.map((part) => /\w+/.exec(part)?.[0].toLowerCase() ?? ""),
    );
  }

  private readRows(table: string, columns = this.columns.get(table.toLowerCase())): void {
    const rows = this.tables.get(table.toLowerCase()) ?? [];
    this.tables.set(table.toLowerCase(), rows);
    if (!columns) {
      const message = `The rows of ${table} are left out: neither they nor a CREATE TABLE name the columns.`;
      this.problems.push({ line: this.line(), message, skipped: true });
      return;
    }
    for (;;) {
      this.match(GAP);
      const [start, line] = [this.at, this.line()];
      const cells = this.readTuple();
      if (cells?.length === columns.length) {
        const values = new Map(cells.flatMap((cell, i) => (cell === null ? [] : [[columns[i], cell]])));
        rows.push({ table, line, values });
      } else {
        const cause = cells
          ? `it has ${cells.length} values for ${columns.length} columns`
          : "a quote, comma or bracket is out of place, or the file is cut short";
        this.problems.push({ line, message: `A row of ${table} is left out: ${cause}.`, skipped: true });
      }
      if (!cells) {
        this.at = start + 1;
        this.at = this.match(RESTART)?.index ?? this.text.length;
      } else this.eat(",");
      const end = this.at;
      const goesOn = this.eat("(");
      this.at = end;
      if (!goesOn) return;
    }
  }

  private readTuple(): (string | null)[] | undefined {
    if (!this.eat("(")) return undefined;
    const cells: (string | null)[] = [];
    do {
      const cell = this.readCell();
      if (cell === undefined) return undefined;
      cells.push(cell);
    } while (this.eat(","));
    return this.eat(")") ? cells : undefined;
  }

  private readCell(): string | null | undefined {
    this.match(GAP);
    this.match(/(?:_\w+ ?|N)(?=')/y);
    const quote = this.text[this.at];
    if (quote === "'" || quote === '"') return this.readString(quote);
    const word = this.match(BARE)?.[0];
    return word?.toUpperCase() === "NULL" ? null : word?.replace(/^b'(\d*)'$/, "$1");
  }

  private readString(quote: "'" | '"'): string | undefined {
    let value = "";
    for (let from = ++this.at; this.match(STRING_STOP[quote]); from = ++this.at) {
      const [stop, next] = [this.text[this.at - 1], this.text[this.at]];
      value += this.text.slice(from, this.at - 1);
      if (stop === quote && next !== quote) return value;
      value += ESCAPES[next] ?? next;
    }
    return undefined;
  }
}
